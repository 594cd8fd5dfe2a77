<!-- The combinations of any sum. Nothing in it is a move, or is saved. -->
<script lang="ts">
  import SquareDashedMousePointer from '@lucide/svelte/icons/square-dashed-mouse-pointer'
  import X from '@lucide/svelte/icons/x'
  import { tick, untrack } from 'svelte'
  import { MAX_SIZE } from '../../src-shared/model/geometry'
  import type { Digit } from '../../src-shared/model/vocabulary'
  import type { PlayGrid } from '../../src-shared/play/play-grid'
  import type { SumQuestion } from '../../src-shared/sums/calculator'
  import type { CombinationPage } from '../../src-shared/sums/page'
  import Combinations, { PAGE_LENGTH } from '../board/Combinations.svelte'
  import { digitsUpTo } from '../board/digit-list'
  import { focusBoard, selection } from '../board/selection.svelte'
  import { walkButtons } from '../board/walk-focus'
  import { Answer } from '../services/answer.svelte'
  import { runJob } from '../services/ipc'
  import IconButton from '../ui/IconButton.svelte'
  import { fieldsFor, questionIn, type SumFields } from './sum-question'

  const { grid, onclose }: { grid: PlayGrid; onclose: () => void } = $props()
  const { size } = untrack(() => grid.puzzle)
  const WORDS = { free: 'may appear', required: 'must appear', barred: 'must not appear' }

  let fields: SumFields = $state.raw({
    size,
    cells: 2,
    sum: null,
    required: [],
    barred: [],
    mayRepeat: false,
  })
  let from = $state(0)
  let crossedOut: readonly Digit[][] = $state.raw([])
  /** The digit that Tab stops at. The arrows reach the others. */
  let stop = $state(1)
  let section: HTMLElement
  let sumField: HTMLInputElement
  const question = $derived(questionIn(fields))
  const answer = new Answer<{ question: SumQuestion; page: CombinationPage }>()

  function change(changed: Partial<SumFields> | undefined): void {
    if (!changed) return
    fields = { ...fields, ...changed }
    from = 0
    crossedOut = []
  }

  export async function takeSelection(): Promise<void> {
    change(fieldsFor(grid, selection.cells))
    await tick()
    sumField.focus()
    sumField.select()
  }

  export const hasFocus = (): boolean => section.contains(document.activeElement)

  const standingOf = (digit: Digit): keyof typeof WORDS =>
    fields.required.includes(digit) ? 'required' : fields.barred.includes(digit) ? 'barred' : 'free'

  function cycle(digit: Digit): void {
    const standing = standingOf(digit)
    const withIt = (digits: readonly Digit[], isIn: boolean): Digit[] =>
      isIn ? [...digits, digit] : digits.filter((each) => each !== digit)
    change({
      required: withIt(fields.required, standing === 'free'),
      barred: withIt(fields.barred, standing === 'required'),
    })
  }

  /** A list that is about to be replaced takes no crossing out, which would count against the next. */
  function cross(digits: Digit[], on: boolean): void {
    if (answer.value?.question !== question) return
    crossedOut = on ? [...crossedOut, digits] : crossedOut.filter((it) => `${it}` !== `${digits}`)
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.defaultPrevented) return
    if (event.key === 'Escape') onclose()
    else if (event.key === 'Enter' && event.target instanceof HTMLInputElement) focusBoard()
    else return
    event.preventDefault()
  }

  $effect(() => {
    const asked = question
    if (typeof asked === 'string') return answer.clear()
    const request = { ...asked, from, limit: PAGE_LENGTH, crossedOut }
    answer.ask(
      async (signal) => ({
        question: asked,
        page: await runJob('sumCombinations', request, signal),
      }),
      { keep: true },
    )
  })
  $effect(() => () => answer.clear())
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions (Esc closes it from any of its controls) -->
<section aria-label="Sum calculator" bind:this={section} {onkeydown}>
  <header>
    <h2>Sum calculator</h2>
    <IconButton
      icon={SquareDashedMousePointer}
      label="Start from the selected cells"
      disabled={selection.cells.length === 0 || selection.cells.length > MAX_SIZE}
      onclick={takeSelection}
    />
    <IconButton icon={X} label="Close the calculator" onclick={onclose} />
  </header>
  <div class="numbers">
    <label>
      Cells
      <input
        type="number"
        min="1"
        max={MAX_SIZE}
        bind:value={() => fields.cells, (cells) => change({ cells })}
      />
    </label>
    <label>
      Sum
      <input
        type="number"
        min="1"
        bind:this={sumField}
        bind:value={() => fields.sum, (sum) => change({ sum })}
      />
    </label>
    <label title="Whether a digit may appear more than once">
      <input
        type="checkbox"
        bind:checked={() => fields.mayRepeat, (mayRepeat) => change({ mayRepeat })}
      />
      Repeats
    </label>
  </div>
  <div class="digits" role="toolbar" tabindex="-1" aria-label="Digits" onkeydown={walkButtons}>
    {#each digitsUpTo(size) as digit (digit)}
      {const standing = $derived(standingOf(digit))}
      <button
        type="button"
        class={standing}
        aria-label="{digit} {WORDS[standing]}"
        title="{digit} {WORDS[standing]}"
        tabindex={digit === stop ? 0 : -1}
        onfocus={() => (stop = digit)}
        onclick={() => cycle(digit)}
      >
        {digit}
      </button>
    {/each}
  </div>
  <p class="soft legend">Click a digit to require it, and again to bar it.</p>
  <div class="answer">
    {#if typeof question === 'string'}
      <p role="status">{question}</p>
    {:else if answer.value}
      <Combinations
        page={answer.value.page}
        {crossedOut}
        oncross={cross}
        onturn={(start) => (from = start)}
      />
    {:else if answer.state === 'failed'}
      <p class="error" role="alert">{answer.error}</p>
    {/if}
  </div>
</section>

<style>
  /* Its height is fixed, so that its controls stay under the pointer as the answer changes. */
  section {
    flex: none;
    display: flex;
    flex-direction: column;
    gap: 4px;
    height: clamp(216px, 30vh, 340px);
    padding: 4px 16px 8px;
    overflow-y: auto;
    border-top: 1px solid var(--border);
  }
  header,
  label,
  .numbers {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  header {
    margin-right: -8px;
  }
  h2 {
    flex: 1;
  }
  .numbers {
    gap: clamp(8px, 1vw, 20px);
  }
  .numbers [type='number'] {
    width: 48px;
    height: 26px;
    padding: 0 2px 0 6px;
  }
  .digits {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(24px, 1fr));
    gap: 3px;
  }
  .digits button {
    height: 24px;
    padding: 0;
    border-radius: 6px;
    font-size: 12px;
  }
  .required {
    border-color: transparent;
    background-color: var(--accent);
    color: var(--on-accent);
    font-weight: 650;
  }
  .barred {
    border-style: dashed;
    background: linear-gradient(
        to top left,
        transparent calc(50% - 1px),
        var(--danger) 50%,
        transparent calc(50% + 1px)
      )
      center / 14px 14px no-repeat;
    color: var(--text-soft);
  }
  .legend {
    font-size: 11px;
  }
</style>
