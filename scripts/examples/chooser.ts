import { ladderOf } from '../../src-shared/analysis/path'
import { planFor } from '../../src-shared/analysis/plan'
import { explain } from '../../src-shared/explain/explain'
import { makeExampleCode, parseExampleCode } from '../../src-shared/guide/example-code'
import { placeOf } from '../../src-shared/guide/need'
import { isForRules, isPlainestFor, POSITIONS_EACH } from '../../src-shared/guide/positions'
import { MAY_COME_WITH } from '../../src-shared/guide/stock'
import { TEACHING_LADDER } from '../../src-shared/logic/ladders/teaching'
import { nextStep, openSteps } from '../../src-shared/logic/solve'
import type { Technique } from '../../src-shared/logic/technique'
import { isTight } from '../../src-shared/logic/trim'
import { isSame } from '../../src-shared/model/candidate'
import { inferencesIn } from '../../src-shared/model/path'
import { Position } from '../../src-shared/model/position'
import type { Puzzle } from '../../src-shared/model/puzzle'
import type { Step } from '../../src-shared/model/step'
import type { TechniqueId } from '../../src-shared/model/technique'
import { search } from '../../src-shared/search/search'
import { PREMISES } from './exhaust'
import { LEAST_TRUTHS } from './shapes'

/** With about this many empty cells, a position is neither crowded nor trivial. */
const PLEASANT_GAPS = 36
/** A rule's own techniques are met, and tell most, near the start. */
const PLEASANT_GAPS_OF_RULES = 60
const FEWEST_EXAMPLES = 2
/** A lesson has more than its fewest examples only once practice has this many. */
const PRACTICE_FIRST = 5

interface Choice {
  readonly code: string
  /** Tells one puzzle's positions from another's. */
  readonly solution: string
  /** Lower is better. */
  readonly cost: number
}

export const solutionText = (puzzle: Puzzle): string => search(puzzle, 1).solutions[0].join('')

/** The first choice from each puzzle. */
export const oneOfEachPuzzle = <T extends { solution: string }>(choices: readonly T[]): T[] =>
  choices.filter(({ solution }, i) => choices.findIndex((each) => each.solution === solution) === i)

/** A lesson's example, and its place among the others. */
interface Incumbent {
  readonly of: TechniqueId
  readonly rank: number
}

/** The commoner a technique, the more it is practised. */
function positionsWanted(technique: Technique): number {
  const { family, rating } = technique
  if (isForRules(technique)) return 7
  if (family === 'killer') return 12
  return rating <= 4.5 ? 24 : rating <= 7 ? 14 : rating <= 7.5 ? 9 : 7
}

/** What would distract a learner: a long argument, or a grid too crowded or too bare. */
function clutterOf(step: Step, position: Position): number {
  const gaps = position.digits.filter((digit) => digit === 0).length
  // The Law of Leftovers cites little, however many cells it compares.
  const words = step.pattern.kind === 'leftovers' ? explain(step, position).words.length : 0
  const pleasant = step.pattern.kind === 'deduction' ? PLEASANT_GAPS_OF_RULES : PLEASANT_GAPS
  return 3 * inferencesIn(step) + words + Math.abs(gaps - pleasant)
}

const PAIRS = ladderOf(['naked-pair', 'hidden-pair'])

/** Whether a learner would reach a rule's conclusions without the rule. */
const isPlainPair = (step: Step, position: Position): boolean =>
  step.eliminate.length > 0 &&
  [...openSteps(position, PAIRS, PREMISES)].some(({ eliminate }) =>
    step.eliminate.every((gone) => eliminate.some((each) => isSame(each, gone))),
  )

/** Whether a step looks like its lesson, and a single can be seen without pencil marks. */
function isTypical(step: Step, position: Position): boolean {
  const { technique, pattern, because } = step
  if (pattern.kind === 'fish' && because.length !== pattern.bases.length) return false
  if (because.length < (LEAST_TRUTHS[technique] ?? 0) || !isTight(position, step)) return false
  if (isForRules(TEACHING_LADDER[placeOf(technique)])) return !isPlainPair(step, position)
  if (TEACHING_LADDER[placeOf(technique)].family !== 'singles') return true
  return position.unmarked().candidates.every((mask, cell) => mask === position.candidates[cell])
}

/**
 * For each technique, the best positions so far in which it is the simplest step open, each from a
 * different puzzle. The first are its lesson's examples, and the rest are for practice.
 */
export class PositionChooser {
  private readonly choices = new Map<TechniqueId, Choice[]>()

  /** Weighs a position against the teaching ladder. A lesson's example keeps its rank there. */
  consider(puzzle: Puzzle, example?: Incumbent): void {
    const { premises, solvability } = planFor(puzzle, TEACHING_LADDER)
    const position = Position.of(puzzle)
    const step = nextStep(position, TEACHING_LADDER, premises)
    if (!step || solvability.solutions !== 1) return
    this.offer(puzzle, position, step, example)
  }

  /** Takes back stored positions on trust, in their order. */
  restore(id: TechniqueId, codes: readonly string[]): void {
    const choiceOf = (code: string): Choice => ({
      code,
      solution: solutionText(parseExampleCode(code)),
      cost: -1,
    })
    this.choices.set(id, codes.map(choiceOf))
  }

  /** Takes a position of a puzzle, with the simplest step open in it. */
  offer(puzzle: Puzzle, position: Position, step: Step, example?: Incumbent): void {
    for (const [id, simpler] of MAY_COME_WITH) {
      const hidden =
        simpler.includes(step.technique) && nextStep(position, ladderOf([id]), PREMISES)
      if (hidden) this.offer(puzzle, position, hidden, example)
    }
    const rank = example?.of === step.technique ? example.rank : undefined
    const technique = TEACHING_LADDER[placeOf(step.technique)]
    const kept = this.of(technique.id)
    const most = positionsWanted(technique)
    // Once there are enough they stay, or practice would have only the smallest patterns.
    if (kept.length >= most) return
    if (!isPlainestFor(technique, puzzle) || !isTypical(step, position)) return
    const here = position.toPuzzle(puzzle)
    const choice = {
      code: makeExampleCode(here),
      solution: solutionText(here),
      cost: rank === undefined ? clutterOf(step, position) : rank - POSITIONS_EACH,
    }
    const best = [...kept, choice].sort((a, b) => a.cost - b.cost)

    this.choices.set(technique.id, oneOfEachPuzzle(best))
  }

  /** How many more positions a technique could do with. */
  lack(technique: Technique): number {
    return positionsWanted(technique) - this.of(technique.id).length
  }

  codes(id: TechniqueId): { examples: string[]; practice: string[] } {
    const codes = this.of(id).map(({ code }) => code)
    // Few positions of such a technique have nothing simpler open, and those come first.
    const most = MAY_COME_WITH.has(id) ? FEWEST_EXAMPLES : POSITIONS_EACH
    const share = Math.min(most, Math.max(FEWEST_EXAMPLES, codes.length - PRACTICE_FIRST))
    return { examples: codes.slice(0, share), practice: codes.slice(share) }
  }

  private of(id: TechniqueId): Choice[] {
    return this.choices.get(id) ?? []
  }
}
