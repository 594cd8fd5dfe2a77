<!-- What the steps pane says where there is no step: before the first, and after the last. -->
<script lang="ts">
  import { counted } from '../../src-shared/text'
  import { runCommand } from '../services/commands'
  import Working from '../ui/Working.svelte'
  import { verdict } from '../verdict/verdict.svelte'
  import { path } from './path.svelte'

  let { showsSearch = $bindable() }: { showsSearch: boolean } = $props()
  const { outcome } = path
  const count = $derived(counted(path.steps.length, 'step'))
  const HEADINGS = {
    solved: 'Solved by logic',
    stuck: 'Stuck',
    invalid: 'A rule is broken',
    'no-solution': 'Nothing to solve',
    'many-solutions': 'As far as logic goes',
  }
  const isOver = $derived(path.isAtEnd || (path.steps.length === 0 && outcome.state !== 'working'))
</script>

{#if !isOver}
  <h2>Ready when you are</h2>
  <p>
    Press <strong>Next step</strong> or <kbd>→</kbd> to see the first deduction, drawn on the pencil marks
    and explained here.
  </p>
{:else if outcome.state === 'working'}
  <h2>Step {path.cursor}</h2>
  <Working label="Looking for the next step…" oncancel={() => outcome.cancel()} />
{:else if !outcome.value}
  <h2>Stopped</h2>
  <p>{outcome.state === 'failed' ? outcome.error : `The solver was cancelled after ${count}.`}</p>
  <button type="button" onclick={() => path.resume()}>Carry on</button>
{:else if showsSearch}
  <h2>Found by search</h2>
  <p>
    This is {outcome.value.status === 'stuck' ? 'the' : 'one possible'} solution. It comes from exact
    search, not from logic, so there are no steps to explain it.
  </p>
  <button type="button" onclick={() => (showsSearch = false)}>Back to where logic stopped</button>
{:else}
  {const { status, reason } = $derived(outcome.value)}
  <h2>{path.steps.length === 0 && status === 'solved' ? 'Already solved' : HEADINGS[status]}</h2>
  <p>
    {reason ??
      (path.steps.length > 0
        ? `${count}, each one checked, and no guess.`
        : 'Every cell is filled, and no rule is broken.')}
  </p>
  {#if status === 'invalid' || status === 'no-solution'}
    <button type="button" onclick={() => runCommand('view-edit')}>Edit the puzzle</button>
  {:else if status !== 'solved' && verdict.solvability.value?.solution}
    <button type="button" onclick={() => (showsSearch = true)}>Show a solution by search</button>
  {/if}
{/if}
