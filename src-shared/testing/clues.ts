import { isTrueOf, markSites } from '../generate/true-clues'
import { range } from '../model/geometry'
import { CLUE_FORMS, type Rule } from '../model/rules'
import type { GridShape } from '../model/rules/definition'
import type { ClueForm } from '../model/rules/form'
import { outsideSites } from '../model/rules/outside'
import type { Cell, Digit } from '../model/vocabulary'
import { type Sample, seeded, shuffled, withGivens } from './puzzles'
import { emptyVariant, type VariantKind } from './variants'

export interface CluedKind extends VariantKind {
  /** The ids of forms, such as `thermometer` or `all-xv`. */
  readonly forms: readonly string[]
  /** How many clues of each form, at most. */
  readonly count?: number
}

function formOf(id: string) {
  const form = CLUE_FORMS.find((each) => each.id === id)
  if (!form) throw new Error(`No form is called ${id}.`)
  return form
}

const edgeFormsOf = (kind: string) =>
  CLUE_FORMS.filter((form) => form.kind === kind && form.site === 'edge')

type Random = (bound: number) => number

/** A walk of king's moves that never comes back to a cell. It is shorter if it is shut in. */
function randomPath(size: number, length: number, random: Random): Cell[] {
  const path = [random(size * size)]
  while (path.length < length) {
    const last = path[path.length - 1]
    const [row, column] = [Math.floor(last / size), last % size]
    const next = range(9)
      .map((move) => [row + Math.floor(move / 3) - 1, column + (move % 3) - 1])
      .filter((at) => at.every((line) => line >= 0 && line < size))
      .map(([r, c]) => r * size + c)
      .filter((cell) => !path.includes(cell))
    if (next.length === 0) break
    path.push(next[random(next.length)])
  }
  return path
}

const PATHS_TO_A_CELL = 12

function sitesFor(form: ClueForm<Rule>, size: number, random: Random): (readonly Cell[])[] {
  if (form.site === 'path')
    return range(PATHS_TO_A_CELL * size * size).map(() => randomPath(size, 3 + random(4), random))
  if (form.site !== 'row-or-column' && form.site !== 'diagonal') return markSites(form, size)
  // Each line is seen from both ends, and one will do.
  return outsideSites(size, form.site)
    .map(({ cells }) => cells)
    .filter((cells) => cells.length > 1 && cells[0] < cells[1])
}

/** Every clue of a form that holds in a solution, or for lines, a random sample of them. */
function trueClues(
  form: ClueForm<Rule>,
  grid: GridShape,
  solution: readonly Digit[],
  random: Random,
): Rule[] {
  const numbersFor = (cells: readonly Cell[]): number[][] => {
    if (form.takes === 'sum') return range(cells.length * grid.size + 1).map((sum) => [sum])
    return form.takes ? [cells.map((cell) => solution[cell]).slice(random(3))] : [[]]
  }
  return sitesFor(form, grid.size, random).flatMap(
    (cells) =>
      numbersFor(cells)
        .map((numbers) => form.make(cells, numbers))
        .find((rule) => isTrueOf(rule, grid, solution)) ?? [],
  )
}

/** A grid with random clues of some forms and no givens, and a solution of it. */
export function emptyClued({ forms: ids, count, ...kind }: CluedKind, seed: number): Sample {
  const random = seeded(seed)
  const forms = ids.map(formOf)
  const everywhere = forms.filter(({ site }) => site === 'grid')
  // "All are given" is made true by giving them all.
  const negative = everywhere.filter((form) => edgeFormsOf(form.kind).length > 0)
  const ruling = everywhere.filter((form) => !negative.includes(form))
  const { puzzle, solution } = emptyVariant(
    { ...kind, rules: [...(kind.rules ?? []), ...ruling.map((form) => form.make([], []))] },
    seed,
  )
  const all = (form: (typeof forms)[number]): Rule[] => trueClues(form, puzzle, solution, random)
  const rules = [
    ...(puzzle.rules ?? []),
    ...negative.map((form) => form.make([], [])),
    ...[...new Set(negative.flatMap((form) => edgeFormsOf(form.kind)))].flatMap(all),
    ...forms.flatMap((form) => shuffled(all(form), random).slice(0, count ?? kind.size)),
  ]
  return { puzzle: { ...puzzle, rules }, solution }
}

/** The same, with one solution and no given to spare. Above 6x6 that can take seconds. */
export const randomClued = (kind: CluedKind, seed: number): Sample =>
  withGivens(emptyClued(kind, seed), seed)

/** The same, part-way through: a few givens, and random candidates that include the solution's. */
export function markedClued(kind: CluedKind, seed: number): Sample {
  const { puzzle, solution } = emptyClued(kind, seed)
  const random = seeded(seed)
  const digits = range(kind.size).map((bit) => bit + 1)
  const givens = solution.map((digit) => (random(100) < 15 ? digit : 0))
  const candidates = solution.map((digit) =>
    digits.filter((each) => each === digit || random(100) < 55),
  )
  return { puzzle: { ...puzzle, givens, candidates }, solution }
}
