// What a rule's first lesson says of the cell that the reader selects.
import { withMentions } from '../explain/mentions'
import type { Remark } from '../explain/review'
import { clueShapesIn, discs, frames, type Shape } from '../explain/shapes'
import { capital, say, sentences, type Words } from '../explain/words'
import { digitsAmong } from '../model/candidate-lists'
import { cluesOfKind, DEDUCTIONS, markedGrid } from '../model/deductions'
import { digitsOf, maskOf } from '../model/mask'
import { listOf } from '../model/notation'
import type { Position } from '../model/position'
import type { Rule } from '../model/rules'
import { isClue } from '../model/rules/clue'
import { siteOf } from '../model/rules/form'
import type { Constraint, LinearEquation } from '../model/rules/definition'
import type { Cell, Digit } from '../model/vocabulary'
import { equationsOf } from '../play/constrained'
import { cellMention } from './page'

/** More than this would not fit beside the lesson. */
const MOST_CLUES = 2

/** `4 + 5 = 9`, of filled cells. */
function workedOut({ digits }: Position, { terms, total }: LinearEquation): string {
  const [plus, minus] = [1, -1].map((sign) =>
    terms
      .filter(([, weight]) => weight * sign > 0)
      .map(([cell, weight]) => (weight === sign ? '' : `${weight * sign} × `) + digits[cell]),
  )
  const others = total || minus.length === 0 ? [...minus, total] : minus
  return `${plus.join(' + ')} = ${others.join(' + ')}`
}

/** How a clue is met, once its cells are filled. */
function readingOf(position: Position, clue: Constraint): string {
  const held = clue.cells.map((cell) => position.digits[cell])
  if (held.includes(0)) return ''
  const sums = equationsOf(clue, (cell) => position.digits[cell])
  const inOrder = (isClue(clue) ? siteOf(clue.rule as Rule) : clue.cells).map(
    (cell) => position.digits[cell],
  )
  if (sums.length === 0) return ` Its cells hold ${listOf(inOrder)}.`
  if (sums[0].terms.length === 0) return ' There are none.'
  return ` Here ${listOf(sums.map((sum) => workedOut(position, sum)))}.`
}

/** What the rules ask of a cell, beyond its row, column and box. */
export function onRules(position: Position, cell: Cell): Remark {
  const { layout } = position
  const name = cellMention(position, cell)
  const clues = layout.constraints.filter(({ cells }) => cells.includes(cell)).slice(0, MOST_CLUES)
  const unmarked = layout.exclusions.filter(({ cells, code }) => !code && cells.includes(cell))
  const others = [...new Set(unmarked.flatMap(({ cells }) => cells))].filter((at) => at !== cell)
  const said = sentences(
    ...layout.candidates.flatMap((each) =>
      each.cell === cell ? [say`${name} is ${each.name}.`] : [],
    ),
    ...clues.map((clue) => {
      const { name: text, cells, demand = 'its rule holds' } = clue
      return say`Look at ${{ text, cells }}: ${demand}.${readingOf(position, clue)}`
    }),
    others.length > 0
      ? say`${capital([unmarked[0].demand ?? 'the rule holds'])}, which ties ${name} to ${{ text: others.length > 1 ? 'the shaded cells' : 'the shaded cell', cells: others }}.`
      : [],
  )
  return {
    words: said.length > 0 ? said : say`Only its row, column and box bear on ${name}.`,
    shapes: [
      ...clues.flatMap((clue) => clueShapesIn(position, clue)),
      ...(others.length > 0 ? [{ kind: 'set', cells: others, tint: 0 } as const] : []),
      ...frames([cell], 'pattern'),
    ],
  }
}

/** The first of the rules' own deductions that takes candidates from a cell. */
export function deductionAt(position: Position, cell: Cell): Remark | undefined {
  const { layout } = position
  const grid = markedGrid(position)
  for (const { kind, find } of DEDUCTIONS) {
    if (!layout.rules.some((rule) => rule.kind === kind)) continue
    const clues = cluesOfKind(layout, kind)
    const own = clues.filter(({ cells }) => cells.includes(cell))
    for (const found of find(own, grid)) {
      const lost = found.eliminate.filter((each) => each[0] === cell && position.has(...each))
      if (lost.length === 0) continue
      const digits = digitsOf(digitsAmong(lost))
      const shown = (found.shown ?? []).filter((each) => position.has(...each))
      const cited = own.filter(({ code }) => found.because.includes(code))
      const shapes: Shape[] = [
        ...cited.flatMap((clue) => clueShapesIn(position, clue)),
        ...discs(
          shown.filter(([at]) => at !== cell),
          'pattern',
        ),
        ...discs(lost, 'eliminated'),
        ...frames([cell], 'pattern'),
      ]
      const reason = withMentions(found.reason(lost), layout)
      const words = say`${reason} So ${cellMention(position, cell)} cannot be ${listOf(digits, 'or')}.`
      return { words, shapes }
    }
  }
  return undefined
}

/** The digits that a cell's row, column and box would let it hold, and that the rule does not. */
export function takenByRule({ geometry, digits, candidates }: Position, cell: Cell): Digit[] {
  if (digits[cell]) return []
  const seen = geometry.housesOf[cell].flatMap((house) => geometry.houses[house].cells)
  const held = maskOf(seen.map((other) => digits[other]).filter(Boolean))
  return digitsOf(geometry.allDigits & ~held & ~candidates[cell])
}

/** What a player can tell of a cell at the start. */
export function onStart(position: Position, cell: Cell): Remark {
  const deduction = deductionAt(position, cell)
  if (deduction) return deduction
  const { words, shapes } = onRules(position, cell)
  const taken = takenByRule(position, cell)
  const left = digitsOf(position.candidates[cell])
  const effect: Words =
    taken.length > 0
      ? say`That rules out ${listOf(taken)}, which its row, column and box would allow, so ${cellMention(position, cell)} is ${listOf(left, 'or')}.`
      : []
  return { words: sentences(words, effect), shapes }
}
