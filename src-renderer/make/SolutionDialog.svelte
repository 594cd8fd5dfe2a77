<script lang="ts" module>
  // The last choice comes back the next time.
  let hasArguments = $state(false)
</script>

<script lang="ts">
  import { counted } from '../../src-shared/text'
  import { workspace } from '../services/workspace.svelte'
  import { path } from '../steps/path.svelte'
  import Searching from '../steps/Searching.svelte'
  import type { WorkedSolution } from '../steps/worked-solution'
  import Segmented from '../ui/Segmented.svelte'
  import Preview from './Preview.svelte'
  import PrintFrame from './PrintFrame.svelte'
  import SolutionPages from './SolutionPages.svelte'

  /** There is no `solution` until the path is complete. */
  const { solution, onclose }: { solution?: WorkedSolution; onclose: () => void } = $props()

  const KINDS = [
    { value: 'needed', label: 'Needed' },
    { value: 'short', label: 'Short' },
  ] as const
  /** No more key steps than this fit the first page. */
  const PREVIEWED = 2

  const { route, puzzle } = $derived(path)
  const title = $derived(puzzle.title ?? workspace.labelOf(puzzle) ?? 'Untitled')
</script>

<PrintFrame
  title="Print a worked solution"
  fileName="{title}, solution"
  isReady={solution !== undefined}
  {onclose}
>
  {#snippet fields()}
    <span>Path</span>
    <Segmented
      label="Path"
      options={KINDS}
      bind:value={() => route.kind, (kind) => path.choose(kind)}
    />
    <label class="check">
      <input type="checkbox" bind:checked={hasArguments} /> Every inference of chains and nets
    </label>
  {/snippet}
  {#snippet status()}
    {#if solution}
      {const { length } = $derived(solution.keySteps)}
      <p class="soft" role="status">
        {length > 0
          ? `A picture and words for ${counted(length, 'key step')}`
          : 'This path has only basics, and so no key step to draw.'}
      </p>
    {:else if route.outcome.state === 'working'}
      <Searching />
    {:else}
      <p class="soft">
        The path is not complete.
        <button type="button" class="quiet" onclick={() => route.resume()}>Carry on</button>
      </p>
    {/if}
  {/snippet}
  {#snippet preview()}
    <Preview>
      {#if solution}<SolutionPages {solution} {title} {hasArguments} most={PREVIEWED} />{/if}
    </Preview>
  {/snippet}
  {#snippet pages()}
    {#if solution}<SolutionPages {solution} {title} {hasArguments} />{/if}
  {/snippet}
</PrintFrame>
