// The placed digits that a hint rests on. They stand in for the candidates that it does not draw.
import { boxOf } from '../model/geometry'
import { digitBit, digitsOf, maskOf } from '../model/mask'
import type { Position } from '../model/position'
import type { Candidate, Cell, Mask } from '../model/vocabulary'
import { fitOf } from '../sums/arrangements'
import { type Equation, masksOf } from '../sums/equation'

/** A filled cell that rules a candidate out, in its own box if there is one. */
export function sourceOf(position: Position, [cell, digit]: Candidate): Cell | undefined {
  const { digits, geometry, layout } = position
  const sources = [...digits.keys()].filter(
    (other) => digits[other] && layout.barredIn(cell, other, digits[other]) & digitBit(digit),
  )
  return sources.find((other) => boxOf(geometry, other) === boxOf(geometry, cell)) ?? sources.at(0)
}

/** What a cage's cells could hold if only its own digits were placed. */
export function masksAlone(position: Position, cage: number, { cells }: Equation): Mask[] {
  const { digits, layout } = position
  const used = maskOf(layout.cages[cage].cells.map((cell) => digits[cell]).filter(Boolean))
  return cells.map((cell) => layout.allowed[cell] & ~used)
}

/**
 * The filled cells outside a cage without which it would have other combinations, or keep one of the
 * candidates that are `gone`. Each missing candidate is given back in turn, and stays if it changes neither.
 */
export function sourcesForCage(
  position: Position,
  cage: number,
  equation: Equation,
  gone: readonly Candidate[],
): Cell[] {
  const { cells } = equation
  const outcomeOf = (masks: readonly Mask[]): string => {
    const { sets, kept } = fitOf(equation, masks)
    return String([sets, gone.map(([cell, digit]) => kept[cells.indexOf(cell)] & digitBit(digit))])
  }
  let masks = masksOf(position, equation)
  const outcome = outcomeOf(masks)
  const sources = new Set<Cell>()
  masksAlone(position, cage, equation).forEach((alone, i) => {
    for (const digit of digitsOf(alone & ~masks[i])) {
      const source = sourceOf(position, [cells[i], digit])
      if (source === undefined) continue
      const wider = masks.with(i, masks[i] | digitBit(digit))
      if (outcomeOf(wider) === outcome) masks = wider
      else sources.add(source)
    }
  })
  return [...sources]
}
