// What a hint says and draws besides its step.
import { cellsAmong } from '../model/candidate-lists'
import { digitBit, digitsOf } from '../model/mask'
import { Position } from '../model/position'
import type { Step } from '../model/step'
import type { SymbolSet } from '../model/symbols'
import { parseTruths } from '../model/truth'
import type { Candidate, Cell, Mask } from '../model/vocabulary'
import { cornersShow } from '../play/corner-marks'
import type { StepHint } from '../play/hint'
import type { PlayGrid } from '../play/play-grid'
import { fitOf } from '../sums/arrangements'
import { equationOf } from '../sums/equation'
import { explain } from './explain'
import { masksAlone, sourceOf, sourcesForCage } from './hint-sources'
import { Phrases } from './phrases'
import { Scene } from './scene'
import { discs, frames, outlines, type Shape, spots } from './shapes'
import { list, say, sentences, type Words } from './words'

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
const MOST_SOURCES_NAMED = 4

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
  /** The digits that the player's marks or a cage's sum leave in a cell, whatever it sees. */
  const possible = Array.from(position.layout.allowed, (all, cell) =>
    hint.leansOn.includes(cell) ? grid.marks.centre[cell] : all,
  )
  for (const { kind, step: aside } of asides) {
    if (kind === 'cage' && 'sums' in aside.pattern) {
      const [sum] = aside.pattern.sums
      const [[cage], equation] = [sum.cages, equationOf(position, sum)]
      const sources = autoCandidates
        ? []
        : sourcesForCage(position, cage, equation, aside.eliminate)
      const { words } = explain(aside, position, symbols)
      cages.push(sentences(words, sourceWords(sources, new Phrases(position, symbols))))
      const marked = aside.eliminate.filter(
        ([cell, digit]) => autoCandidates || grid.allNotes(cell) & digitBit(digit),
      )
      shapes.push(
        ...outlines([cage]),
        ...frames(sources, 'pattern'),
        ...discs(marked, 'eliminated'),
      )
      const { kept } = fitOf(equation, masksAlone(position, cage, equation))
      equation.cells.forEach((cell, i) => (possible[cell] &= kept[i]))
    }
    position.apply(aside)
  }
  const showsCandidates = (cell: Cell): boolean =>
    autoCandidates || grid.notes('centre', cell) !== 0
  const single = singleShapes(step, position, possible, showsCandidates)
  const summed = parseTruths(position, step.because).flatMap((truth) =>
    truth.kind === 'constraint' ? truth.constraint.cells : [],
  )
  // A step that speaks of a cage's sum need not show the digits that the sum has no use for.
  const drawable = (cell: Cell): Mask =>
    position.candidates[cell] & (summed.includes(cell) ? grid.automatic(cell) : ~0)
  const scene = new Scene(step, position, symbols, explain)
  return {
    step,
    position,
    cages,
    grounds: [...groundsOf(hint, scene, grid), ...(autoCandidates ? [] : struckWords(scene, grid))],
    used: footprint.map((digits, cell) => (single ? 0 : digits & drawable(cell))),
    shapes: [...shapes, ...(single ?? [])],
  }
}

function sourceWords(sources: readonly Cell[], phrases: Phrases): Words {
  if (sources.length === 0) return []
  const { digits } = phrases.position
  const names =
    sources.length > MOST_SOURCES_NAMED
      ? [{ text: `${sources.length} framed digits`, cells: sources }]
      : list(
          sources.map((cell) => say`the ${phrases.digit(digits[cell])} in ${phrases.cell(cell)}`),
        )
  return say`Other ways clash with ${names}.`
}

function groundsOf({ asides, leansOn, recalls }: StepHint, scene: Scene, grid: PlayGrid): Words[] {
  const named = (cells: readonly Cell[]): Words =>
    cells.length > MOST_NAMED ? [{ text: `${cells.length} cells`, cells }] : scene.cells(cells)
  const losses = (eliminate: readonly Candidate[]): Words =>
    cellsAmong(eliminate).length > MOST_NAMED
      ? say`some candidates leave ${named(cellsAmong(eliminate))}`
      : scene.conclusion({ place: [], eliminate })
  const shown = [
    ...asides.flatMap(({ kind, step }) => (kind === 'corners' ? step.eliminate : [])),
    ...recalls.filter((each) => cornersShow(grid, scene.position, each)),
  ]
  const told = recalls.filter((each) => !shown.includes(each))
  return [
    leansOn.length > 0 && say`This relies on your centre marks in ${named(leansOn)}.`,
    shown.length > 0 && say`As your corner marks already show, ${losses(shown)}.`,
    told.length > 0 && say`As you were shown earlier, ${losses(told)}.`,
  ].filter((words) => words !== false)
}

/** A digit that the player struck out of a naked single's cell has no framed digit to account for it. */
function struckWords(scene: Scene, grid: PlayGrid): Words[] {
  if (scene.step.pattern.kind !== 'naked-single') return []
  const [[cell]] = scene.step.place
  const struck = grid.marks.struck[cell] & grid.automatic(cell)
  return struck
    ? [say`You have already struck ${scene.digits(digitsOf(struck))} out of ${scene.cell(cell)}.`]
    : []
}

/**
 * For a single, the placed digits that rule out its rivals. A place that went for another reason is
 * drawn struck out, unless the board shows its cell's candidates. Undefined for any other step.
 */
function singleShapes(
  { pattern, place }: Step,
  position: Position,
  possible: readonly Mask[],
  showsCandidates: (cell: Cell) => boolean,
): Shape[] | undefined {
  if (pattern.kind === 'full-house') return []
  if (pattern.kind === 'hidden-single') {
    // The step itself frames the digits that cross out the other cells.
    const [[cell, digit]] = place
    const others = position.geometry.houses[pattern.house].cells.filter(
      (at) => at !== cell && !position.digits[at] && !showsCandidates(at),
    )
    const unseen = spots(others, digit).filter((rival) => sourceOf(position, rival) === undefined)
    return discs(unseen, 'eliminated')
  }
  if (pattern.kind !== 'naked-single') return undefined
  const [[cell, digit]] = place
  const rivals = digitsOf(possible[cell] & ~digitBit(digit))
  const sources = rivals.flatMap((rival) => sourceOf(position, [cell, rival]) ?? [])
  return frames([...new Set(sources)], 'pattern')
}

/** A picture that draws no candidate in some cells, so that the player's own marks show there. */
export const outsideCells = (shapes: readonly Shape[], cells: ReadonlySet<Cell>): Shape[] =>
  shapes.filter((shape) => shape.kind !== 'candidate' || !cells.has(shape.at[0]))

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
