// A subset in a cage is nearly always undone by the cage's sum first, and so has to be made.
import type { Random } from '../../src-shared/generate/random'
import { nextStep } from '../../src-shared/logic/solve'
import type { Technique } from '../../src-shared/logic/technique'
import { digitBit } from '../../src-shared/model/mask'
import { Position } from '../../src-shared/model/position'
import type { Puzzle } from '../../src-shared/model/puzzle'
import { search } from '../../src-shared/search/search'
import { exhausted, ladderBelow, PREMISES } from './exhaust'

/** A Killer's position in which two cells of a large cage are left as a pair, and the technique is open. */
export function withCagePair(
  technique: Technique,
  puzzle: Puzzle,
  random: Random,
): Puzzle | undefined {
  const simpler = ladderBelow(technique)
  const [solution] = search(puzzle, 1).solutions
  const start = exhausted(Position.of(puzzle), simpler)
  for (const { cells } of puzzle.cages?.filter((cage) => cage.cells.length > 3) ?? []) {
    const [a, b] = random.shuffled(cells)
    const paired = start.clone()
    const others = ~(digitBit(solution[a]) | digitBit(solution[b]))
    paired.apply({ place: [], eliminate: start.candidatesIn([a, b], others) })
    const end = exhausted(paired, simpler)
    if (nextStep(end, [technique], PREMISES)) return end.toPuzzle(puzzle)
  }
  return undefined
}
