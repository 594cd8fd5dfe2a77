import { footprintOf } from '../logic/paths/footprint'
import { Means } from '../logic/paths/means'
import { inferencesOf } from '../logic/paths/prune'
import { Position } from '../model/position'
import type { Puzzle } from '../model/puzzle'
import type { Step } from '../model/step'
import type { TechniqueId } from '../model/technique'
import type { Cell, Mask } from '../model/vocabulary'
import { cornersShow } from '../play/corner-marks'
import type { Move } from '../play/game'
import type { Aside, Hint, HintRequest, StepHint } from '../play/hint'
import type { PlayGrid } from '../play/play-grid'
import { type Standing, standingIn } from './hint-position'
import { fitted, neededFor, placesDigit, replayed, routeToDigit } from './hint-route'
import { checked, ladderOf, outcomeOf } from './path'
import { planFor } from './plan'

/** What one cage's sum says of its own cells. */
const BOOKKEEPING: readonly TechniqueId[] = [
  'cage-combinations',
  'cage-limits',
  'cage-permutations',
]

/** One more hint to ask for is as much trouble as so many inferences to read. */
const HINT_COST = 8

/** What to tell a player after these moves: a mistake, or else the next step towards a digit. */
export function hintFor(
  puzzle: Puzzle,
  moves: readonly Move[],
  { autoCandidates, only, route: earlier = [], known }: Omit<HintRequest, 'puzzle' | 'moves'> = {},
): Hint {
  const standing = standingIn({ puzzle, moves, autoCandidates }, known)
  if (standing.kind !== 'standing') return standing
  const { grid, candidates, doubts } = standing
  const shown = grid.position((cell) => candidates[cell])
  const plan = planFor(shown, ladderOf(only), standing.solvability)
  const means = new Means(plan.ladder, plan.premises)
  const start = Position.of(shown)

  const asideKinds = (steps: readonly Step[]): (Aside['kind'] | undefined)[] =>
    asideKindsOf(steps, start, autoCandidates ? undefined : grid)
  const hintsIn = (steps: readonly Step[]): number =>
    asideKinds(steps).filter((kind) => !kind).length
  const costOf = (steps: readonly Step[]): number =>
    hintsIn(steps) * HINT_COST + inferencesOf(steps)
  const routeAfter = (rest: Step[]): Step[] => {
    // The player may have found more than they were told, and basics are quick to try.
    const quick = routeToDigit(start, new Means(means.basics, means.premises), costOf)
    const isNearer = !placesDigit(rest.at(-1)) || hintsIn(quick) < hintsIn(rest)
    return placesDigit(quick.at(-1)) && isNearer ? quick : rest
  }
  const rest = restOf(earlier, start, means)
  const route = hintsIn(rest) > 0 ? routeAfter(rest) : routeToDigit(start, means, costOf)

  const first = asideKinds(route).indexOf(undefined)
  if (first < 0) {
    return {
      kind: 'none',
      reason: outcomeOf(plan, start).reason ?? 'The puzzle is solved.',
      doubts,
    }
  }
  const steps = neededFor(start, route.slice(0, first + 1), means)
  const position = start.clone()
  const asides = steps.slice(0, -1).map((step): Aside => {
    const kind = BOOKKEEPING.includes(step.technique) ? 'cage' : 'corners'
    const aside = { kind, step: checked(position, step, means.premises) } as const
    position.apply(step)
    return aside
  })
  const step = checked(position, steps[steps.length - 1], means.premises)
  return {
    kind: 'step',
    candidates,
    asides,
    step,
    footprint: footprintOf(position, step),
    ...notesNeeded(steps, standing, means),
    stepsLeft: placesDigit(route.at(-1)) ? hintsIn(route) : undefined,
    route,
    doubts,
  }
}

/** For each step, why it needs no hint of its own, if it does not. */
function asideKindsOf(
  steps: readonly Step[],
  start: Position,
  notes: PlayGrid | undefined,
): (Aside['kind'] | undefined)[] {
  // Marks cannot show what hints have yet to tell, so only asides advance this position.
  let position = start
  return steps.map((step) => {
    if (placesDigit(step)) return undefined
    const after = position.clone()
    after.apply(step)
    const isShown = notes && step.eliminate.every((each) => cornersShow(notes, after, each))
    const kind = BOOKKEEPING.includes(step.technique) ? 'cage' : isShown ? 'corners' : undefined
    if (kind) position = after
    return kind
  })
}

/** What is still to do of an earlier route. Keeping to it makes the count go down. */
function restOf(earlier: readonly Step[], start: Position, means: Means): Step[] {
  const isInUse = ({ technique }: Step): boolean => means.ladder.some(({ id }) => id === technique)
  if (!earlier.every(isInUse)) return []
  try {
    const rest = replayed(start, earlier, means) ?? []
    return placesDigit(rest.at(-1)) ? neededFor(start, rest, means) : rest
  } catch {
    // It has been outside the engine. What the checker cannot read is no route.
    return []
  }
}

/** The player's notes are set aside a cell at a time, for as long as the steps still hold. */
function notesNeeded(
  steps: readonly Step[],
  { grid, bare, candidates }: Standing,
  means: Means,
): Pick<StepHint, 'leansOn' | 'recalls'> {
  const positionWithNotesIn = (cells: readonly Cell[]): Position =>
    Position.of(grid.position((cell) => (cells.includes(cell) ? candidates : bare)[cell]))
  const holdWith = (cells: readonly Cell[]): boolean => {
    const position = positionWithNotesIn(cells)
    return steps.every((step) => {
      const holds = fitted(position, step, means)
      position.apply(step)
      return holds
    })
  }
  const noted = [...bare.keys()].filter((cell) => bare[cell] !== candidates[cell])
  if (noted.length === 0 || holdWith([])) return { leansOn: [], recalls: [] }

  const unnoted = positionWithNotesIn([])
  const footprints = steps.map((step) => footprintOf(unnoted, step))
  const lostFrom = (cell: Cell): Mask =>
    footprints.reduce((all, each) => all | each[cell], 0) & bare[cell] & ~candidates[cell]
  const touched = noted.filter(lostFrom)
  let needed = holdWith(touched) ? touched : noted
  for (const cell of needed) {
    const others = needed.filter((each) => each !== cell)
    if (holdWith(others)) needed = others
  }
  const isMarked = (cell: Cell): boolean => grid.noted(cell) === candidates[cell]
  return {
    leansOn: needed.filter(isMarked),
    recalls: needed.flatMap((cell) =>
      isMarked(cell) ? [] : unnoted.candidatesIn([cell], lostFrom(cell)),
    ),
  }
}
