// Turns a puzzle that uses a technique into one that needs nothing harder, by changing its givens.
import type { Random } from '../../src-shared/generate/random'
import { isHarder } from '../../src-shared/analysis/need'
import { TEACHING_LADDER } from '../../src-shared/logic/ladders/teaching'
import { candidateCount } from '../../src-shared/logic/paths/means'
import { nextStep } from '../../src-shared/logic/solve'
import type { Technique } from '../../src-shared/logic/technique'
import { range } from '../../src-shared/model/geometry'
import { Position } from '../../src-shared/model/position'
import { isKiller, type Puzzle } from '../../src-shared/model/puzzle'
import type { Digit } from '../../src-shared/model/vocabulary'
import { search } from '../../src-shared/search/search'
import { exhausted, PREMISES } from './exhaust'

/** The longer the ladder, the dearer a move. */
const movesFor = ({ rating }: Technique, puzzle: Puzzle): number =>
  isKiller(puzzle) || rating > 7 ? 40 : 300

/** Hill climbing on the share of the candidates that are left once the technique has done its work. */
export function easedTo(technique: Technique, puzzle: Puzzle, random: Random): Puzzle | undefined {
  const allowed = TEACHING_LADDER.filter(({ id }) => !isHarder(id, technique.id))
  const simpler = allowed.filter((each) => each !== technique)
  const [solution] = search(puzzle, 1).solutions
  const cells = range(solution.length)

  const weigh = (givens: readonly Digit[]) => {
    if (search({ ...puzzle, givens }, 2).count > 1) return undefined
    const stuck = exhausted(Position.of({ ...puzzle, givens }), simpler)
    if (stuck.isFull) return undefined
    // Where the technique is not open yet, any further given is a move towards it.
    if (!nextStep(stuck, [technique], PREMISES)) return { givens, end: stuck, left: 2 }
    const end = exhausted(stuck, allowed)
    return { givens, end, left: candidateCount(end) / candidateCount(stuck) }
  }

  let best = weigh(puzzle.givens)
  for (let move = 0; best && best.left > 0 && move < movesFor(technique, puzzle); move++) {
    const { end } = best
    const givens = [...best.givens]
    const kind = best.left > 1 || isKiller(puzzle) ? 0 : random.below(3)
    const added = random.shuffled(cells).find((cell) => !(kind ? givens : end.digits)[cell])
    const dropped = random.shuffled(cells).find((cell) => givens[cell])
    if (kind < 2 && added !== undefined) givens[added] = solution[added]
    if (kind > 0 && dropped !== undefined) givens[dropped] = 0
    const next = weigh(givens)
    if (next && next.left <= best.left + 0.02) best = next
  }
  return best?.left === 0 ? { ...puzzle, givens: best.givens } : undefined
}
