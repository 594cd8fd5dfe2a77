<!-- The combinations of the cage that the selected cells lie in. -->
<script module lang="ts">
  import type { Snippet } from 'svelte'
  import type { Cell, Digit } from '../../src-shared/model/vocabulary'
  import type { CombinationPage } from '../../src-shared/sums/page'

  /** How a view lets a cage's combinations be crossed out. A cage goes by its cells. */
  export interface Crossing {
    crossedOut(cage: readonly Cell[]): Digit[][]
    cross(cage: readonly Cell[], combination: Digit[], on: boolean): void
    /** What can be done next, once some are crossed out. */
    readonly actions: Snippet<[cage: readonly Cell[], page: CombinationPage]>
  }
</script>

<script lang="ts">
  import type { Puzzle } from '../../src-shared/model/puzzle'
  import { Answer } from '../services/answer.svelte'
  import { runJob } from '../services/ipc'
  import Combinations, { PAGE_LENGTH } from './Combinations.svelte'
  import { cageHolding } from './total'

  interface Props {
    position: Puzzle
    cells: readonly Cell[]
    crossing?: Crossing
  }

  const { position, cells, crossing }: Props = $props()
  const cage = $derived(cageHolding(position, cells))
  const answer = new Answer<{ cage: readonly Cell[]; page: CombinationPage }>()
  /** Any other cage opens on its first page. */
  let turned: { cage: readonly Cell[]; from: number } | undefined = $state.raw()

  // The last list stays up meanwhile, lest the keyboard lose its place in it.
  $effect(() => {
    if (cage?.sum === undefined) return answer.clear()
    const request = {
      puzzle: position,
      cage: position.cages?.indexOf(cage) ?? 0,
      from: turned?.cage === cage.cells ? turned.from : 0,
      limit: PAGE_LENGTH,
      crossedOut: crossing?.crossedOut(cage.cells),
    }
    answer.ask(
      async (signal) => ({ cage: cage.cells, page: await runJob('combinations', request, signal) }),
      { keep: true },
    )
  })
  $effect(() => () => answer.clear())
</script>

{#if answer.value}
  {const { cage: listed, page } = $derived(answer.value)}
  <Combinations
    {page}
    isOfCage
    crossedOut={crossing?.crossedOut(listed)}
    oncross={crossing && ((digits, on) => crossing.cross(listed, digits, on))}
    onturn={(from) => (turned = { cage: listed, from })}
  >
    {@render crossing?.actions(listed, page)}
  </Combinations>
{/if}
