<script lang="ts">
  import Ban from '@lucide/svelte/icons/ban'
  import Check from '@lucide/svelte/icons/check'
  import Pencil from '@lucide/svelte/icons/pencil'
  import TriangleAlert from '@lucide/svelte/icons/triangle-exclamation-point'
  import type { ListRow } from '../../src-shared/contract/library'
  import { errorPlace } from '../../src-shared/library/error-words'
  import { counted, dateOf } from '../../src-shared/text'
  import { causeOf } from '../../src-shared/model/entry'
  import { clueCount, givenNoun } from '../../src-shared/library/listing'
  import { isDoubtful } from '../../src-shared/library/picture-doubts'
  import { isPlain } from '../../src-shared/library/query'
  import { levelOf } from '../../src-shared/model/level'
  import type { Puzzle } from '../../src-shared/model/puzzle'
  import { kindName } from '../../src-shared/model/rules'
  import type { TechniqueId } from '../../src-shared/model/technique'
  import { mayLackRule, UNKNOWN_RULE } from '../../src-shared/model/unknown-rule'
  import { techniqueName } from '../services/catalogue'
  import { workspace } from '../services/workspace.svelte'
  import { ratingBasis } from '../verdict/rating-basis'
  import { library } from './library.svelte'
  import Thumbnail from './Thumbnail.svelte'
  import { STAGE_NAMES, VERDICT_NAMES } from './words'

  const { row, collection }: { row: ListRow; collection: string } = $props()
  const { entry, label, index, grade, repeats, progress, playedAt } = $derived(row)

  /** The collection's name is over the list, so its rows need not repeat it. */
  const isOwnLabel = $derived(label.startsWith(`${collection} #`) || label === collection)
  /** In its own file's order, a titled puzzle's number says nothing. */
  const needsLabel = $derived(label !== collection && !(isOwnLabel && isPlain(library.query)))
  const shortened = (label: string): string => label.replace(`${collection} #`, '#')

  function noteOn(rating: number, hardest: TechniqueId | null): string {
    if (!hardest) return 'Already full'
    // Naming the hardest technique would be a hint that the player did not ask for.
    return workspace.isWatching ? techniqueName(hardest) : levelOf(rating).name
  }

  function summaryOf(puzzle: Puzzle): string {
    if (repeats) return `Same as ${shortened(repeats)}`
    if (playedAt) return dateOf(playedAt)
    const clues = clueCount(puzzle)
    const cages = puzzle.cages?.length ?? 0
    if (!clues && puzzle.rules?.length) return kindName(puzzle)
    return `${kindName(puzzle)} · ${clues || !cages ? counted(clues, givenNoun(puzzle)) : counted(cages, 'cage')}`
  }
</script>

{#if 'error' in entry}
  {const place = $derived(errorPlace(entry, isOwnLabel ? undefined : label.replace(/ #\d+$/, '')))}
  <div class="row" title="{place}: {causeOf(entry)}">
    <div class="alert"><Ban size={16} /></div>
    <div class="words">
      <p class="name truncated">{place}</p>
      <p class="small error cause">{causeOf(entry)}</p>
    </div>
  </div>
{:else}
  {const { title, author } = $derived(entry.puzzle)}
  <div
    class="row"
    title={[title, author, label, kindName(entry.puzzle)].filter(Boolean).join('\n')}
  >
    <Thumbnail puzzle={entry.puzzle} />
    {#if progress}
      <span
        class={['badge', progress]}
        role="img"
        aria-label={STAGE_NAMES[progress]}
        title={STAGE_NAMES[progress]}
      >
        {#if progress === 'solved'}<Check size={11} strokeWidth={3.5} />{:else}<Pencil
            size={10}
            strokeWidth={2.5}
          />{/if}
      </span>
    {/if}
    <div class="words">
      <p class="name truncated">{title ?? (isOwnLabel ? `Puzzle ${index + 1}` : label)}</p>
      <p class="line small soft">
        <span class="truncated">{summaryOf(entry.puzzle)}</span>
        {#if title && !playedAt && needsLabel}<span>{shortened(label)}</span>{/if}
      </p>
      {#if isDoubtful(entry) && row.isConfirmed}
        <!-- Its grade is of the grid as it was read, which may since have been corrected. -->
        <p class="small soft truncated">Checked by you</p>
      {:else if isDoubtful(entry) && !progress}
        <p class="small doubt truncated" title="It was read from a picture, and may be misread.">
          <TriangleAlert size={12} /> Needs checking
        </p>
      {:else if !grade}
        <p class="small soft">Not rated yet</p>
      {:else if mayLackRule(entry.puzzle, grade.verdict)}
        <p class="small soft truncated" title={UNKNOWN_RULE}>May need another rule</p>
      {:else if grade.rating === null}
        <p class="small error truncated">{VERDICT_NAMES[grade.verdict]}</p>
      {:else}
        <p class="small truncated" title={ratingBasis(entry.puzzle).note}>
          <b class={levelOf(grade.rating).id}>{grade.rating.toFixed(1)}</b>
          <span class="soft">{noteOn(grade.rating, grade.hardest)}</span>
        </p>
      {/if}
    </div>
  </div>
{/if}

<style>
  .row {
    display: flex;
    align-items: center;
    gap: 10px;
    height: 100%;
    padding: 0 8px 0 6px;
  }
  .badge {
    position: absolute;
    top: 37px;
    left: 38px;
    display: grid;
    place-items: center;
    width: 20px;
    height: 20px;
    border: 2px solid var(--surface);
    border-radius: 50%;
    background: var(--accent);
    color: var(--on-accent);
  }
  .badge.solved {
    background: var(--success);
  }
  .words {
    flex: 1;
    min-width: 0;
    line-height: 16px;
  }
  /* Where there is no room for the number, it wraps out of sight. */
  .line {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    column-gap: 6px;
    height: 1lh;
    overflow: hidden;
  }
  .name {
    font-weight: 500;
  }
  .small {
    font-size: 12px;
  }
  b {
    margin-right: 2px;
    font-weight: 600;
  }
  .easy,
  .medium {
    color: var(--success);
  }
  .hard,
  .expert {
    color: var(--warning);
  }
  .fiendish,
  .extreme {
    color: var(--fin);
  }
  .doubt {
    display: flex;
    align-items: center;
    gap: 4px;
    color: var(--warning);
  }
  .cause {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
    overflow: hidden;
    overflow-wrap: anywhere;
  }
  .alert {
    display: grid;
    flex: none;
    place-items: center;
    width: 47px;
    height: 47px;
    border-radius: 4px;
    background: var(--danger-soft);
    color: var(--danger);
  }
</style>
