import { makeExampleCode, parseExampleCode } from '../../src-shared/guide/example-code'
import type { Need } from '../../src-shared/guide/exercise'
import { needsOf, placeOf } from '../../src-shared/guide/need'
import { isForRules, isPlainestFor } from '../../src-shared/guide/positions'
import type { PuzzleStock } from '../../src-shared/guide/stock'
import { TEACHING_LADDER } from '../../src-shared/logic/ladders/teaching'
import { Means } from '../../src-shared/logic/paths/means'
import type { Technique } from '../../src-shared/logic/technique'
import { Position } from '../../src-shared/model/position'
import { isKiller, type Puzzle } from '../../src-shared/model/puzzle'
import type { TechniqueId } from '../../src-shared/model/technique'
import { search } from '../../src-shared/search/search'
import { oneOfEachPuzzle, solutionText } from './chooser'
import { PREMISES } from './exhaust'

interface Choice {
  readonly code: string
  readonly solution: string
  readonly need: Need
  /** A Killer is better without. */
  readonly givens: number
}

const choiceOf = (puzzle: Puzzle, need: Need): Choice => ({
  code: makeExampleCode(puzzle),
  solution: solutionText(puzzle),
  need,
  givens: isKiller(puzzle) ? puzzle.givens.filter(Boolean).length : 0,
})

function puzzlesWanted(technique: Technique): number {
  if (isForRules(technique)) return 2
  return technique.rating <= 4.5 && technique.family !== 'killer' ? 5 : 3
}

const MOST_KEY_STEPS = 30
const WITHOUT_NETS = TEACHING_LADDER.filter(({ family }) => !['nets', 'exotic'].includes(family))

/** A longer solve would bury its technique, and its needed path could not be checked at once. */
function isShort(puzzle: Puzzle): boolean {
  const position = Position.of(puzzle)
  const means = new Means(isKiller(puzzle) ? WITHOUT_NETS : TEACHING_LADDER, PREMISES)
  means.applyBasics(position)
  const steps = means.easiestKeySteps(position)
  for (let count = 0; count <= MOST_KEY_STEPS && !steps.next().done; count++);
  return position.isFull
}

/** For each technique, the best puzzles so far whose needed path uses it. */
export class PuzzleChooser {
  private readonly choices = new Map<TechniqueId, Choice[]>()

  /** Takes back a stored stock on trust. */
  restore(id: TechniqueId, { need, codes }: PuzzleStock): void {
    const choices = codes.map((code) => choiceOf(parseExampleCode(code), need))
    this.choices.set(id, choices)
  }

  /** Offers a puzzle to every technique on its needed path, or to one of them. */
  offer(puzzle: Puzzle, only?: TechniqueId): void {
    if (search(puzzle, 2).count !== 1 || !isShort(puzzle)) return
    for (const [id, need] of needsOf(puzzle)) {
      const technique = TEACHING_LADDER[placeOf(id)]
      if ((only ?? id) !== id || !isPlainestFor(technique, puzzle)) continue
      const all = [...this.of(id), choiceOf(puzzle, need)]
      const hardest = all.filter((each) => each.need === 'hardest')
      const best = (hardest.length > 0 ? hardest : all).sort((a, b) => a.givens - b.givens)

      this.choices.set(id, oneOfEachPuzzle(best).slice(0, puzzlesWanted(technique)))
    }
  }

  /** How many more puzzles a technique could do with in which nothing is harder. */
  lack(technique: Technique): number {
    const hardest = this.of(technique.id).filter(({ need }) => need === 'hardest')
    return puzzlesWanted(technique) - hardest.length
  }

  stock(id: TechniqueId): PuzzleStock | undefined {
    const kept = this.of(id)
    return kept.length > 0 ? { need: kept[0].need, codes: kept.map(({ code }) => code) } : undefined
  }

  private of(id: TechniqueId): Choice[] {
    return this.choices.get(id) ?? []
  }
}
