// What a hint says and draws besides its step.
import { boxOf } from '../model/geometry'
import { digitBit, digitsOf } from '../model/mask'
import { Position } from '../model/position'
import type { Step } from '../model/step'
import type { SymbolSet } from '../model/symbols'
import type { Candidate, Cell, Mask } from '../model/vocabulary'
import type { StepHint } from '../play/hint'
import type { PlayGrid } from '../play/play-grid'
import { explain } from './explain'
import { Scene } from './scene'
import { discs, frames, outlines, type Shape, spots } from './shapes'
import { say, type Words } from './words'

export interface HintScene {
  readonly step: Step
  /** The position that the step stands in. */
  readonly position: Position
  /** What the cages say first, a sentence or two for each. */
  readonly cages: readonly Words[]
  /** What else it takes from the player's notes and from earlier hints. */
  readonly grounds: readonly Words[]
  /** The candidates that its argument uses. */
  readonly used: readonly Mask[]
  /** To go under the step's own. */
  readonly shapes: readonly Shape[]
}

/** More cells than this are counted and not named. */
const MOST_NAMED = 6

export function hintScene(
  hint: StepHint,
  grid: PlayGrid,
  autoCandidates: boolean,
  symbols: SymbolSet,
): HintScene {
  const { step, asides, footprint } = hint
  const position = Position.of(grid.position((cell) => hint.candidates[cell]))
  const cages: Words[] = []
  const shapes: Shape[] = []
  for (const { kind, step: aside } of asides) {
    if (kind === 'cage' && 'sums' in aside.pattern) {
      cages.push(explain(aside, position, symbols).words)
      const marked = aside.eliminate.filter(
        ([cell, digit]) => autoCandidates || grid.allNotes(cell) & digitBit(digit),
      )
      shapes.push(...outlines(aside.pattern.sums[0].cages), ...discs(marked, 'eliminated'))
    }
    position.apply(aside)
  }
  const single = singleShapes(step, position)
  const scene = new Scene(step, position, symbols, explain)
  return {
    step,
    position,
    cages,
    grounds: groundsOf(hint, scene),
    used: footprint.map((digits, cell) => (single ? 0 : digits & position.candidates[cell])),
    shapes: [...shapes, ...(single ?? [])],
  }
}

function groundsOf({ asides, leansOn, recalls }: StepHint, scene: Scene): Words[] {
  const cellsIn = (gone: readonly Candidate[]): Cell[] => [...new Set(gone.map(([cell]) => cell))]
  const named = (cells: readonly Cell[]): Words =>
    cells.length > MOST_NAMED ? [{ text: `${cells.length} cells`, cells }] : scene.cells(cells)
  const losses = (eliminate: readonly Candidate[]): Words =>
    cellsIn(eliminate).length > MOST_NAMED
      ? say`some candidates leave ${named(cellsIn(eliminate))}`
      : scene.conclusion({ place: [], eliminate })
  const shown = asides.flatMap(({ kind, step }) => (kind === 'corners' ? step.eliminate : []))
  return [
    leansOn.length > 0 && say`This relies on your centre marks in ${named(leansOn)}.`,
    shown.length > 0 && say`As your corner marks already show, ${losses(shown)}.`,
    recalls.length > 0 && say`As an earlier hint showed, ${losses(recalls)}.`,
  ].filter((words) => words !== false)
}

/**
 * For a single, the placed digits that rule out its rivals. A rival that went for another reason is
 * drawn struck out. Undefined for any other step.
 */
function singleShapes({ pattern, place }: Step, position: Position): Shape[] | undefined {
  const { digits, geometry, layout } = position
  const filled = [...digits.keys()].filter((cell) => digits[cell])
  const sourcesOf = ([cell, digit]: Candidate): Cell[] =>
    filled.filter((other) => layout.barredIn(cell, other, digits[other]) & digitBit(digit))
  const struckOf = (rivals: readonly Candidate[]): Shape[] =>
    discs(
      rivals.filter((rival) => sourcesOf(rival).length === 0),
      'eliminated',
    )

  if (pattern.kind === 'full-house') return []
  if (pattern.kind === 'hidden-single') {
    // The step itself frames the digits that cross out the other cells.
    const [[cell, digit]] = place
    const others = geometry.houses[pattern.house].cells.filter((at) => at !== cell && !digits[at])
    return struckOf(spots(others, digit))
  }
  if (pattern.kind !== 'naked-single') return undefined
  const [[cell, digit]] = place
  const rivals = digitsOf(layout.allowed[cell] & ~digitBit(digit)).map((other): Candidate => [
    cell,
    other,
  ])
  const isNear = (other: Cell): boolean => boxOf(geometry, other) === boxOf(geometry, cell)
  const sources = rivals.map(sourcesOf).flatMap((all) => all.find(isNear) ?? all.slice(0, 1))
  return [...frames([...new Set(sources)], 'pattern'), ...struckOf(rivals)]
}

/** A supposition's picture, with only those of the candidates it takes that are among `shown`. */
export const withinCandidates = (shapes: readonly Shape[], shown: readonly Mask[]): Shape[] =>
  shapes.map((shape) =>
    shape.kind === 'supposed'
      ? {
          ...shape,
          removed: shape.removed.filter(([cell, digit]) => shown[cell] & digitBit(digit)),
        }
      : shape,
  )

/** The cells in which a picture shows a candidate. */
export const cellsDrawnIn = (shapes: readonly Shape[], shown: readonly Mask[]): Set<Cell> =>
  new Set([
    ...[...shown.keys()].filter((cell) => shown[cell]),
    ...shapes.flatMap((shape) =>
      shape.kind === 'candidate' ? shape.at[0] : shape.kind === 'group' ? shape.cells : [],
    ),
  ])
