<!-- Opens a new puzzle that needs a technique, or where there is none, a position to play on from. -->
<script lang="ts">
  import Play from '@lucide/svelte/icons/play'
  import type { Need } from '../../src-shared/guide/exercise'
  import type { TechniqueId } from '../../src-shared/model/technique'
  import { Answer } from '../services/answer.svelte'
  import { techniqueName } from '../services/catalogue'
  import { guide } from '../services/guide.svelte'
  import { runJob } from '../services/ipc'
  import { workspace } from '../services/workspace.svelte'
  import Working from '../ui/Working.svelte'

  const { technique, need }: { technique: TechniqueId; need: Need | null } = $props()
  const opening = new Answer<void>()

  async function open(lesson: TechniqueId, signal: AbortSignal): Promise<void> {
    const request = { technique: lesson, turn: guide.recordOf(lesson).nextPuzzle ?? 0 }
    const { puzzle, turn } = await runJob('puzzleToPlay', request, signal)
    guide.change(lesson, (record) => ({ ...record, nextPuzzle: turn + 1 }))
    workspace.open(puzzle, { view: 'play', label: `${techniqueName(lesson)}, puzzle ${turn + 1}` })
  }

  async function openPosition(lesson: TechniqueId, signal: AbortSignal): Promise<void> {
    const request = { technique: lesson, turn: guide.recordOf(lesson).nextPosition ?? 0 }
    const { puzzle, turn } = await runJob('practice', request, signal)
    guide.change(lesson, (record) => ({ ...record, nextPosition: turn + 1 }))
    workspace.open(puzzle, {
      view: 'play',
      label: `${techniqueName(lesson)}, position ${turn + 1}`,
    })
  }

  // A puzzle must not open after its lesson has been left.
  $effect(() => {
    void technique
    return () => opening.clear()
  })
</script>

{#if opening.state === 'working'}
  <Working label="Choosing a puzzle…" oncancel={() => opening.clear()} />
{:else if opening.state === 'failed'}
  <p class="error" role="alert">{opening.error}</p>
{/if}
{#if need}
  <button
    type="button"
    class="quiet"
    title={need === 'hardest' ? 'A new puzzle that needs nothing harder' : undefined}
    onclick={() => opening.ask((signal) => open(technique, signal))}
  >
    Play a puzzle that needs this<Play size={14} />
  </button>
  {#if need === 'with-harder'}<p class="soft">It will need something harder too.</p>{/if}
{:else}
  <button
    type="button"
    class="quiet"
    onclick={() => opening.ask((signal) => openPosition(technique, signal))}
  >
    Play on from such a position<Play size={14} />
  </button>
  <p class="soft">Whole puzzles seldom need this. The rest may be harder still.</p>
{/if}
