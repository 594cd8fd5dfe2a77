<script lang="ts">
  import { PICTURE_FORMATS, type PictureFormat } from '../../src-shared/contract/make'
  import type { Puzzle } from '../../src-shared/model/puzzle'
  import { onScreen } from '../board/on-screen'
  import { ruleSentences, SETTERS_LEAD, settersRules } from '../board/rule-words'
  import { Answer } from '../services/answer.svelte'
  import { techniqueName } from '../services/catalogue'
  import { guide } from '../services/guide.svelte'
  import { call } from '../services/ipc'
  import { notices } from '../services/notices.svelte'
  import { workspace } from '../services/workspace.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import Segmented from '../ui/Segmented.svelte'
  import { pngOf, snapshotOf, urlOf, type Scheme, type Snapshot } from './snapshot'

  const { onclose }: { onclose: () => void } = $props()

  const FORMATS = PICTURE_FORMATS.map((value) => ({ value, label: value.toUpperCase() }))
  const SCHEMES = [
    { value: 'light', label: 'Light' },
    { value: 'dark', label: 'Dark' },
  ] as const

  let format: PictureFormat = $state('png')
  let scheme: Scheme = $state('light')
  const saving = new Answer<void>()
  const board = document.querySelector<SVGSVGElement>('main svg.whole')
  const rules = onScreen.puzzle ? paragraphsOf(onScreen.puzzle) : []
  const snapshot = $derived(board && snapshotOf(board, scheme, rules))

  function paragraphsOf(puzzle: Puzzle): string[] {
    const setters = settersRules(puzzle)
    return [
      ...ruleSentences(puzzle),
      ...(setters ? `${SETTERS_LEAD} ${setters}`.split(/[\r\n]+/) : []),
    ]
  }

  async function save(picture: Snapshot): Promise<void> {
    const { view, puzzle, opened } = workspace
    const name = view === 'learn' ? techniqueName(guide.lesson) : (puzzle.title ?? opened?.label)
    const bytes = format === 'png' ? await pngOf(picture) : new TextEncoder().encode(picture.svg)
    const file = await call('savePicture', { name: name ?? '', format, bytes })
    if (!file) return
    notices.tell(`Saved ${file}.`)
    onclose()
  }
</script>

<Dialog title="Save the board as a picture" width={380} {onclose}>
  {#if snapshot}
    <img src={urlOf(snapshot)} alt="The board as it will be saved" />
    <div class="choices">
      <Segmented label="Format" options={FORMATS} bind:value={format} />
      <Segmented label="Colours" options={SCHEMES} bind:value={scheme} />
    </div>
  {:else}
    <p>There is no board to save yet.</p>
  {/if}
  {#if saving.state === 'failed'}<p class="error" role="alert">{saving.error}</p>{/if}
  {#snippet footer()}
    <button type="button" onclick={onclose}>Cancel</button>
    <button
      type="button"
      class="primary"
      disabled={!snapshot || saving.state === 'working'}
      onclick={() => snapshot && saving.ask(() => save(snapshot))}
    >
      Save…
    </button>
  {/snippet}
</Dialog>

<style>
  img {
    display: block;
    width: 100%;
    aspect-ratio: 1;
    object-fit: contain;
    border-radius: 4px;
  }
  .choices {
    display: flex;
    justify-content: space-between;
    margin-top: 12px;
  }
  .error {
    margin-top: 12px;
  }
</style>
