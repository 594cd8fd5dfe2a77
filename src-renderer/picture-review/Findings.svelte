<!-- What there is to know of a reading: the verdict on it, its doubts and its repairs. -->
<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-exclamation-point'
  import type { Repair } from '../../src-shared/model/picture'
  import { counted } from '../../src-shared/text'
  import { inSight } from '../ui/in-sight'
  import { INVALID, VERDICTS } from '../verdict/headings'
  import type { Corrections } from './corrections.svelte'
  import { isFinished, kindOfMarks, standingAt, withRepairAs } from './transcript'
  import type { TranscriptVerdict } from './transcript-verdict'
  import { adviceOn, describeRepair, repairWord } from './words'

  interface Props {
    corrections: Corrections
    verdict: TranscriptVerdict
    /** Called after each button's work. */
    ondone: () => void
  }

  const { corrections, verdict, ondone }: Props = $props()
  const { transcript, reading, symbols, cursor } = $derived(corrections)
  const { doubtful, puzzle } = $derived(transcript)
  const clash = $derived(verdict.amongGivens.value?.at(0))
  const solvability = $derived(verdict.solvability.value)
  const heading = $derived(clash ? INVALID : solvability && VERDICTS[solvability.solutions])
  /** A warning is about the clues as they were read. */
  const isAsRead = $derived(
    JSON.stringify([puzzle.givens, puzzle.cages]) ===
      JSON.stringify([reading.puzzle.givens, reading.puzzle.cages]),
  )
  const warning = $derived(isAsRead ? reading.warning : undefined)
  const advice = $derived.by(() => {
    if (clash) return clash.message
    if (verdict.solvability.state === 'failed') return verdict.solvability.error
    if (solvability === undefined || warning) return undefined
    return adviceOn(transcript, solvability)
  })

  const finished = $derived(!clash && solvability && isFinished(transcript, solvability))

  const thenGrid = (action: () => void) => (): void => {
    action()
    ondone()
  }

  function turn(repair: Repair, number: number): void {
    corrections.cursor = repair.cell
    corrections.change(withRepairAs(transcript, repair, number))
  }
</script>

<section aria-label="Findings">
  <div class="summary">
    <p class="heading" role="status" style:color={heading && `var(--${heading.tone})`}>
      {#if heading}<heading.icon size={15} />{heading.text}{/if}
    </p>
    <p class={['count', { soft: doubtful.length === 0 }]} role="status">
      {doubtful.length > 0 ? `${counted(doubtful.length, 'cell')} to check` : 'No cell in doubt'}
    </p>
    {#if doubtful.includes(cursor)}
      <button
        type="button"
        title="Keep this cell, and go to the next (Space or Enter)"
        onclick={thenGrid(() => corrections.accept())}
      >
        Looks right
      </button>
    {:else if doubtful.length > 0}
      <button
        type="button"
        title="Go to the next marked cell (N)"
        onclick={thenGrid(() => corrections.goToNext())}
      >
        Go to next
      </button>
    {/if}
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
  <div class="details" tabindex="0">
    {#if warning}<p class="warning"><TriangleAlert size={14} />{warning}</p>{/if}
    {#if advice}<p class={{ finished }}>{advice}</p>{/if}
    {#if kindOfMarks(transcript) === 'corner'}
      <p>Hints will not reason from so few pencil marks. Handwritten ones are often missed.</p>
    {/if}
    {#each reading.repairs as repair (repair)}
      {const standing = $derived(standingAt(transcript, repair))}
      {const other = $derived(standing === repair.chosen ? repair.seen : repair.chosen)}
      <div class="repair" {@attach repair.cell === cursor && inSight}>
        <p>{describeRepair(repair, standing, puzzle.size, symbols)}</p>
        <button type="button" class="quiet" onclick={thenGrid(() => turn(repair, other))}>
          Make it {repairWord(repair, other, symbols)}
        </button>
      </div>
    {/each}
    <p class="soft">
      Click a cell and type to correct it. Shift makes a pencil mark, and G a given.
    </p>
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template: 30px minmax(0, 1fr) / minmax(0, 1fr);
    gap: 6px;
  }
  .summary,
  .heading,
  .repair {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  .summary {
    gap: 10px;
    white-space: nowrap;
  }
  .heading {
    flex: 1;
    font-weight: 600;
  }
  .count:not(.soft) {
    color: var(--warning);
    font-weight: 600;
  }
  .details {
    display: grid;
    align-content: start;
    gap: 4px;
    overflow-y: auto;
    line-height: 17px;
  }
  .finished {
    color: var(--success);
    font-weight: 600;
  }
  .warning :global(svg) {
    margin-right: 6px;
    vertical-align: -2px;
  }
  .repair p {
    flex: 1;
  }
</style>
