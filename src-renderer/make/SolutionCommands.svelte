<!-- Copying and printing the path that is being watched. -->
<script lang="ts">
  import { techniqueName } from '../services/catalogue'
  import { onCommands } from '../services/commands'
  import { call } from '../services/ipc'
  import { notices } from '../services/notices.svelte'
  import { symbolsFor } from '../services/settings.svelte'
  import { path } from '../steps/path.svelte'
  import { workedSolution } from '../steps/worked-solution'
  import SolutionDialog from './SolutionDialog.svelte'

  let isPrinting = $state(false)

  const solution = $derived.by(() => {
    const { puzzle, steps, outcome } = path.route
    return outcome.value && workedSolution(puzzle, steps, outcome.value, symbolsFor(puzzle))
  })

  /** Says why, if there is nothing to copy or print. */
  function hasSteps(): boolean {
    const { steps, outcome } = path.route
    if (outcome.state === 'working' || (outcome.value && steps.length > 0)) return true
    notices.tell(
      outcome.value ? 'This puzzle has no steps.' : 'The path is not complete. Carry on first.',
    )
    return false
  }

  onCommands({
    async 'copy-solution'() {
      if (!hasSteps()) return
      if (!solution) return notices.tell('The path is still being found. Copy it in a moment.')
      const copied = solution
      // It brings all the formats with it, which launch can do without.
      const { forumPost } = await import('../steps/forum-post')
      await call('copyText', forumPost(copied, techniqueName))
      notices.tell('Copied the solution as a forum post.')
    },
    'print-solution': () => (isPrinting = hasSteps()),
  })
</script>

{#if isPrinting}<SolutionDialog {solution} onclose={() => (isPrinting = false)} />{/if}
