import type { Position } from '../../../model/position'
import type { Cell } from '../../../model/vocabulary'
import { MAX_TRUTHS } from '../../../proof/check'
import type { Equation } from '../../../sums/equation'
import { perFilling } from '../../memo'
import { type SummedBlock, summedBlocksOf } from './blocks'
import { groupOf, type SumGroup } from './groups'

/** A block as it stands: filled cells no longer count as innies or outies. */
interface Border {
  readonly block: SummedBlock
  readonly loose: number
  /** The crossing cages with empty cells on both sides, and how many. */
  readonly open: readonly { cage: number; inside: number; outside: number }[]
  /** The crossing cages whose empty cells are all inside. */
  readonly absorbed: readonly number[]
  /** The fewest innies and outies that it can be left with. */
  readonly fewest: number
}

const bordersOf = perFilling(({ layout, digits }) => {
  const empty = (cells: readonly Cell[]): number => {
    let count = 0
    for (const cell of cells) if (!digits[cell]) count++
    return count
  }
  return summedBlocksOf(layout).map((block): Border => {
    const loose = empty(block.loose)
    const open = []
    const absorbed = []
    let fewest = loose
    for (const crossing of block.crossing) {
      const inside = empty(crossing.inside)
      const outside = inside && empty(crossing.outside)
      if (outside) open.push({ cage: crossing.cage, inside, outside })
      else if (inside) absorbed.push(crossing.cage)
      fewest += Math.min(inside, outside)
    }
    return { block, loose, open, absorbed, fewest }
  })
})

/** What the rule of 45 gives for a block. */
export interface DerivedGroup extends SumGroup {
  /** Whether a single cage crosses the border, so that the rule splits its sum in two. */
  readonly isSplit: boolean
}

const derived = perFilling(() => new Map<string, readonly DerivedGroup[]>())

/** `alike`: innies alone or outies alone. `mixed`: the difference between them. */
export type SumSides = 'alike' | 'mixed'

/** The rule of 45's sums of exactly `count` empty cells, each once, in its simplest form. */
export function derivedGroups(
  position: Position,
  count: number,
  sides: SumSides,
): readonly DerivedGroup[] {
  const known = derived(position)
  const groups = known.get(`${count} ${sides}`) ?? derive(position, count, sides)
  known.set(`${count} ${sides}`, groups)
  return groups
}

function derive(position: Position, count: number, sides: SumSides): DerivedGroup[] {
  const groups: DerivedGroup[] = []
  for (const border of bordersOf(position)) {
    if (border.fewest > count) continue
    const choices = choicesOf(border, count, sides)
    const { houses, within } = border.block
    if (choices.length === 0) continue
    const live = houses.filter((house) => position.hasEmpty(position.geometry.houses[house].cells))
    const inner = [
      ...within.filter((cage) => position.hasEmpty(position.layout.cages[cage].cells)),
      ...border.absorbed,
    ]
    const isSplit = border.open.length === 1 && border.loose === 0
    for (const chosen of choices) {
      const cages = [...inner, ...chosen].sort((a, b) => a - b)
      if (cages.length === 0 || live.length + cages.length > MAX_TRUTHS) continue
      groups.push({ ...groupOf(position, { houses: live, cages }), isSplit })
    }
  }
  groups.sort(
    ({ sum: a }, { sum: b }) =>
      a.houses.length - b.houses.length || a.cages.length - b.cages.length,
  )
  const seen = new Set<Equation>()
  return groups.filter(({ equation }) => !seen.has(equation) && seen.add(equation))
}

/** Which open cages to count: one that is counted leaves outies, one that is not leaves innies. */
function choicesOf({ open, loose }: Border, count: number, sides: SumSides): number[][] {
  const choices: number[][] = []
  const chosen: number[] = []
  const choose = (index: number, innies: number, outies: number): void => {
    const isMixed = innies > 0 && outies > 0
    if (innies + outies + open.length - index > count || (isMixed && sides === 'alike')) return
    if (index < open.length) {
      const { cage, inside, outside } = open[index]
      choose(index + 1, innies + inside, outies)
      chosen.push(cage)
      choose(index + 1, innies, outies + outside)
      chosen.pop()
    } else if (innies + outies === count && isMixed === (sides === 'mixed')) {
      choices.push([...chosen])
    }
  }
  choose(0, loose, 0)
  return choices
}
