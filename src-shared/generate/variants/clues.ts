// Lays out the clues of some variants over a full grid, in the numbers that setters use.
import { unmarkedEdges } from '../../model/adjacency'
import type { Symmetry } from '../../model/generation'
import { ascending, range } from '../../model/geometry'
import type { Rule } from '../../model/rules'
import type { Cage } from '../../model/rules/cage'
import type { Site } from '../../model/rules/form'
import { centreOf, type Point } from '../../model/rules/shape'
import { hasAllGiven, hasClues, type KindedForm, type Variant } from '../../model/variants'
import type { Cell } from '../../model/vocabulary'
import type { Random } from '../random'
import { orbitsOf } from '../symmetry'
import type { FullGrid } from './grid'
import { LineFinder } from './lines'
import { allMarks, type Mark, trueMarks, withinBoxes } from './marks'
import { grownPiece } from './regions'
import { pointsAlong, Sheet } from './sheet'

interface LaidClue {
  readonly rule: Rule
  readonly cells: readonly Cell[]
  /** It belongs to a full set, so it is shown even where the givens leave it nothing to say. */
  readonly isOfFullSet?: boolean
}

export interface LaidClues {
  readonly clues: readonly LaidClue[]
  readonly cages: readonly Cage[]
  /** The cells that a line or a shape is drawn in, where a given would be in the way. */
  readonly covered: readonly Cell[]
}

/** The share of the cells that lines or cages cover, where they are a puzzle's only clues. */
const COVER = 0.56

/** How many marks a 9x9 has that has no other clues. */
const MARKS: Partial<Record<Site, number>> = {
  cell: 24,
  edge: 34,
  corner: 14,
  'row-or-column': 18,
  diagonal: 14,
}

/** What is left of those numbers in a sparse layout. */
const SPARSE = 0.6

/** Each mark has the most room of so many: Mitchell's best-candidate sampling. */
const RIVALS = 4

interface CluePlan {
  readonly variants: readonly Variant[]
  /** Cages take a share of the cells too. */
  readonly hasCages?: boolean
  /** Fewer clues leave more to the classic techniques, which are the harder ones. */
  readonly isSparse?: boolean
  /** Marks keep to it where the solution lets them. Lines seldom could. */
  readonly symmetry?: Symmetry
}

/** Undefined if some variant finds no place. */
export function layClues(grid: FullGrid, plan: CluePlan, random: Random): LaidClues | undefined {
  const { variants, hasCages = false } = plan
  const clued = variants.filter(hasClues)
  const sheet = new Sheet()
  const layer = new Layer(grid, plan, sheet, random)
  const allGiven = clued.filter(hasAllGiven)
  const lined = clued.filter(({ forms }) => forms[0].site === 'path')
  // Those with the least choice of place go first.
  const sets = allGiven.map(({ forms }) => layer.allGiven(forms))
  sets.push(...layer.lines(lined.map(({ forms }) => forms[0])))
  const cages = hasCages ? layer.cages() : []
  for (const variant of clued) {
    if (!allGiven.includes(variant) && !lined.includes(variant))
      sets.push(layer.marks(variant.forms))
  }
  if (sets.some(({ length }) => length === 0) || (hasCages && cages.length === 0)) return undefined
  const { size } = grid.empty
  const covered = range(size * size).filter((cell) => !sheet.isFree([centreOf(size, cell)]))
  return { clues: sets.flat(), cages, covered }
}

class Layer {
  private readonly size: number
  /** Of its usual number of clues, what each kind has. A mix has more in all than any one kind. */
  private readonly share: number
  private readonly isAlone: boolean

  constructor(
    private readonly grid: FullGrid,
    private readonly plan: CluePlan,
    private readonly sheet: Sheet,
    private readonly random: Random,
  ) {
    const kinds = plan.variants.filter(hasClues).length + (plan.hasCages ? 1 : 0)
    this.size = grid.empty.size
    this.share = kinds ** -0.85 * (plan.isSparse ? SPARSE : 1)
    this.isAlone = kinds === 1
  }

  allGiven(forms: readonly KindedForm[]): LaidClue[] {
    return [
      ...this.fullSet(allMarks(forms, this.grid, this.random)),
      ...forms.map((form) => ({ rule: form.make([], []), cells: [], isOfFullSet: true })),
    ]
  }

  /** The forms take turns, so that none is left with only the scraps. */
  lines(forms: readonly KindedForm[]): LaidClue[][] {
    const finder = new LineFinder(this.grid, this.sheet, this.random)
    const sets = forms.map((): LaidClue[] => [])
    const open = range(forms.length)
    for (let turn = open.shift(); turn !== undefined; turn = open.shift()) {
      const cells = finder.find(forms[turn])
      if (!cells) continue
      this.sheet.take(pointsAlong(this.size, cells))
      sets[turn].push({ rule: forms[turn].make(cells, []), cells })
      if (!this.isEnough(sets[turn])) open.push(turn)
    }
    return sets
  }

  /** Small cages, as beside other clues a full set would crowd the grid. */
  cages(): Cage[] {
    const { size, sheet, random } = this
    const { solution } = this.grid
    const mayJoin = (cell: Cell, piece: readonly Cell[]): boolean =>
      sheet.isFree([centreOf(size, cell)]) &&
      piece.every((each) => solution[each] !== solution[cell])
    const cages: Cage[] = []
    for (const start of random.shuffled(range(size * size))) {
      if (this.isEnough(cages)) break
      if (!mayJoin(start, [])) continue
      const cells = grownPiece(size, start, random.pick([2, 2, 3, 3, 4]), mayJoin, random)
      // Its sum is written by the top left corner of its first cell.
      const label: Point = [Math.floor(cells[0] / size), cells[0] % size]
      if (cells.length < 2 || cells.length === size) continue
      sheet.take([label, ...cells.map((cell) => centreOf(size, cell))])
      cages.push({ sum: cells.reduce((sum, cell) => sum + solution[cell], 0), cells })
    }
    return cages
  }

  marks(forms: readonly KindedForm[]): LaidClue[] {
    const { size, sheet, random, grid } = this
    const { site } = forms[0]
    const marks = forms.flatMap((form) => trueMarks(form, grid, random))
    // What fits every edge, as a sign does, says little, and by custom fills every box.
    const fitsEveryEdge = site === 'edge' && marks.length === unmarkedEdges(size).length
    if (fitsEveryEdge && this.isAlone) return this.fullSet(withinBoxes(marks, grid))
    if (site === 'row-or-column' && this.isAlone && !this.plan.isSparse) return this.fullSet(marks)

    const isOutside = site === 'row-or-column' || site === 'diagonal'
    const count = (MARKS[site] ?? 0) * (size / 9) ** (isOutside ? 1 : 2) * this.share
    const laid: Mark[] = []
    for (let left = marks; laid.length < count;) {
      left = random.shuffled(left).filter(({ at }) => sheet.isFree([at]))
      if (left.length === 0) break
      // A long diagonal's sum says little, so the shorter is taken.
      const meritOf = ({ at, cells }: Mark): number =>
        sheet.roomAt(at, 2) - (isOutside ? cells.length / 4 : 0)
      const best = left.slice(0, RIVALS).reduce((a, b) => (meritOf(b) > meritOf(a) ? b : a))
      const [orbit] = orbitsOf(size, this.plan.symmetry ?? 'none', [ascending(best.cells)])
      for (const image of orbit.map(String)) {
        const isThere = ({ cells }: Mark): boolean => String(ascending(cells)) === image
        const mark = left.find((each) => isThere(each) && sheet.isFree([each.at]))
        left = left.filter((each) => !isThere(each))
        if (!mark) continue
        sheet.take([mark.at])
        laid.push(mark)
      }
    }
    return marks.filter((mark) => laid.includes(mark))
  }

  private fullSet(marks: readonly Mark[]): LaidClue[] {
    this.sheet.take(marks.map(({ at }) => at))
    return marks
      .toSorted((a, b) => a.at[0] - b.at[0] || a.at[1] - b.at[1])
      .map((mark) => ({ ...mark, isOfFullSet: true }))
  }

  private isEnough(clues: readonly { readonly cells: readonly Cell[] }[]): boolean {
    return clues.flatMap(({ cells }) => cells).length >= COVER * this.share * this.size ** 2
  }
}
