import { explain } from '../../src-shared/explain/explain'
import { makeExampleCode } from '../../src-shared/guide/example-code'
import { isPlainestFor, POSITIONS_EACH } from '../../src-shared/guide/positions'
import { TEACHING_LADDER } from '../../src-shared/logic/ladders/teaching'
import { nextStep, solveByLogic } from '../../src-shared/logic/solve'
import type { Technique } from '../../src-shared/logic/technique'
import { netAgainst } from '../../src-shared/logic/techniques/nets'
import { isTight } from '../../src-shared/logic/trim'
import { inferencesIn } from '../../src-shared/model/path'
import { Position } from '../../src-shared/model/position'
import { cluesOf, type Puzzle } from '../../src-shared/model/puzzle'
import type { Step } from '../../src-shared/model/step'
import type { Premises, TechniqueId } from '../../src-shared/model/technique'
import { search } from '../../src-shared/search/search'

const PREMISES: Premises = { unique: 'givens' }
/** With about this many empty cells, a position is neither crowded nor trivial. */
const PLEASANT_GAPS = 36

/** Where a simpler net is open, these would find that one, and show nothing of their own. */
const DEEP_NETS: readonly TechniqueId[] = ['dynamic-net-plus', 'nested-net']
const NETS_COMPARED = 12

interface Choice {
  readonly code: string
  readonly clues: string
  /** How many places below the technique the simplest open step is. At best, none. */
  readonly belowBy: number
  readonly clutter: number
}

const placeOf = (id: TechniqueId): number => TEACHING_LADDER.findIndex((each) => each.id === id)

/** What would distract a learner: a long argument, or a grid too crowded or too bare. */
function clutterOf(step: Step, position: Position): number {
  const gaps = position.digits.filter((digit) => digit === 0).length
  // The Law of Leftovers cites little, however many cells it compares.
  const words = step.pattern.kind === 'leftovers' ? explain(step, position).words.length : 0
  return 3 * inferencesIn(step) + words + Math.abs(gaps - PLEASANT_GAPS)
}

/** A short net of this kind against a candidate that no simpler kind removes. */
function distinctiveNet(
  technique: Technique,
  puzzle: Puzzle,
  position: Position,
): Step | undefined {
  const [solution] = search(puzzle, 1).solutions
  const simpler = TEACHING_LADDER.slice(0, placeOf(technique.id))
  const nets: Step[] = []
  for (const candidate of position.candidatesIn([...solution.keys()])) {
    if (nets.length === NETS_COMPARED) break
    if (solution[candidate[0]] === candidate[1] || netAgainst(position, candidate, simpler))
      continue
    const net = netAgainst(position, candidate, [technique])
    if (net?.eliminate.length === 1) nets.push(net)
  }
  return nets.sort((a, b) => inferencesIn(a) - inferencesIn(b)).at(0)
}

/** The best positions seen so far for each technique, each from a different puzzle. */
export class ExampleChooser {
  private readonly choices = new Map<TechniqueId, Choice[]>(
    TEACHING_LADDER.map(({ id }) => [id, []]),
  )

  /** Considers every position on a puzzle's path. */
  walk(puzzle: Puzzle): void {
    const position = Position.of(puzzle)
    for (const step of solveByLogic(position, TEACHING_LADDER, PREMISES)) {
      const place = placeOf(step.technique)
      const techniques = TEACHING_LADDER[place].family === 'singles' ? 1 : Infinity
      for (const technique of TEACHING_LADDER.slice(place, place + techniques)) {
        this.offer(technique, puzzle, position, step)
      }
    }
  }

  /** Weighs a position found earlier against today's ladder. */
  reconsider(id: TechniqueId, puzzle: Puzzle): void {
    const position = Position.of(puzzle)
    const simplest = nextStep(position, TEACHING_LADDER, PREMISES)
    if (simplest && placeOf(id) >= 0) {
      this.offer(TEACHING_LADDER[placeOf(id)], puzzle, position, simplest)
    }
  }

  /** In how many of a technique's positions nothing simpler is open. */
  clearCount(id: TechniqueId): number {
    return this.of(id).filter(({ belowBy }) => belowBy === 0).length
  }

  codes(id: TechniqueId): string[] {
    return this.of(id).map(({ code }) => code)
  }

  private of(id: TechniqueId): Choice[] {
    return this.choices.get(id) ?? []
  }

  private offer(technique: Technique, puzzle: Puzzle, position: Position, simplest: Step): void {
    if (!isPlainestFor(technique, puzzle)) return
    const kept = this.of(technique.id)
    const belowBy = placeOf(technique.id) - placeOf(simplest.technique)
    if (belowBy > 0 && belowBy >= (kept[POSITIONS_EACH - 1]?.belowBy ?? Infinity)) return
    const isAimed = belowBy > 0 && DEEP_NETS.includes(technique.id)
    // Only a position that needs a net has many candidates beyond the simpler nets.
    if (isAimed && !simplest.cases) return
    const other = (): Step | undefined =>
      isAimed
        ? distinctiveNet(technique, puzzle, position)
        : nextStep(position, [technique], PREMISES)
    const step = belowBy ? other() : simplest
    if (!step || !isTight(position, step)) return
    const choice = {
      code: makeExampleCode({
        puzzle: position.toPuzzle(puzzle),
        target: isAimed ? step.eliminate[0] : undefined,
      }),
      clues: makeExampleCode({ puzzle: cluesOf(puzzle) }),
      belowBy,
      clutter: clutterOf(step, position),
    }
    const best = [...kept, choice]
      .sort((a, b) => a.belowBy - b.belowBy || a.clutter - b.clutter)
      .filter(({ clues }, i, all) => all.findIndex((each) => each.clues === clues) === i)
    this.choices.set(technique.id, best.slice(0, POSITIONS_EACH))
  }
}
