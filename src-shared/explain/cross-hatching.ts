// Why a digit has one place in a house, as a player scans for it: the digits that cross out the rest.
import { digitBit } from '../model/mask'
import type { Position } from '../model/position'
import type { Candidate, Cell, Digit, HouseId } from '../model/vocabulary'
import { clueShapes } from './bars'
import type { Scene } from './scene'
import { frames, type Shape } from './shapes'
import { namesOf, obscureBar } from './sight-lines'
import { capital, clauses, say, sentences, type Words } from './words'

interface Source {
  readonly cell: Cell
  /** The cells that it crosses out, and no earlier source does. */
  readonly barred: readonly Cell[]
}

/** A few placed digits that keep `digit` out of some cells, by greedy set cover. */
function sourcesFor({ digits, layout }: Position, cells: readonly Cell[], digit: Digit): Source[] {
  const filled: Cell[] = []
  for (let at = 0; at < digits.length; at++) {
    if (digits[at] === digit || (digits[at] && layout.ties[at].length > 0)) filled.push(at)
  }
  const sources: Source[] = []
  let open = cells
  const sourceAt = (cell: Cell): Source => ({
    cell,
    barred: open.filter((other) => layout.barredIn(other, cell, digits[cell]) & digitBit(digit)),
  })
  while (filled.length > 0) {
    const best = filled.map(sourceAt).reduce((a, b) => (b.barred.length > a.barred.length ? b : a))
    if (best.barred.length === 0) break
    sources.push(best)
    open = open.filter((other) => !best.barred.includes(other))
  }
  return sources
}

export function crossHatching(
  scene: Scene,
  house: HouseId,
  [cell, digit]: Candidate,
): { words: Words; shapes: Shape[] } {
  const { position } = scene
  const { layout, digits } = position
  const others = scene.geometry.houses[house].cells.filter((at) => at !== cell && !digits[at])
  const open = others.filter((at) => layout.allowed[at] & digitBit(digit))
  const sources = sourcesFor(position, open, digit)
  const cells = sources.map((source) => source.cell)
  const isAll = sources.flatMap(({ barred }) => barred).length === open.length

  const bars = sources.flatMap((source) =>
    source.barred.flatMap((at) => {
      const link =
        layout.hasOtherSight && obscureBar(layout, [source.cell, digits[source.cell]], [at, digit])
      return link ? [{ from: source.cell, at, link }] : []
    }),
  )
  const byRule = [...new Set(bars.map(({ from }) => from))].map((from) => {
    const own = bars.filter((bar) => bar.from === from)
    return say`by ${namesOf(own.map(({ link }) => link))}, the ${scene.digit(digits[from])} in ${scene.cell(from)} keeps it out of ${scene.cells(own.map(({ at }) => at))}`
  })

  const isOne = sources.length === 1
  const noun = cells.every((at) => digits[at] === digit) ? scene.digit(digit) : 'digit'
  const framed = { text: `framed ${noun}${isOne ? '' : 's'}`, cells }
  const rest = isAll
    ? `the other empty cells there${open.length < others.length ? ' that could take it' : ''}`
    : 'some of the other cells. It is no longer a candidate in the rest'
  const unfit = layout.candidates.filter(
    (each) => others.includes(each.cell) && !open.includes(each.cell),
  )
  const isSeveral = unfit.length > 1
  return {
    words: sentences(
      unfit.length > 0
        ? say`${isSeveral ? 'Each of ' : ''}${scene.cells(unfit.map((each) => each.cell))} is ${unfit[0].name}.`
        : [],
      sources.length > 0 ? say`The ${framed} ${isOne ? 'keeps' : 'keep'} it out of ${rest}.` : [],
      byRule.length > 0 ? say`${capital(clauses(byRule, '; '))}.` : [],
    ),
    shapes: [
      ...frames(cells, 'pattern'),
      ...clueShapes(
        layout,
        bars.map(({ link }) => link),
      ),
    ],
  }
}
