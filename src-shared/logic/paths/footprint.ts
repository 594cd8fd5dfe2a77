import { digitBit } from '../../model/mask'
import { innerSteps } from '../../model/path'
import type { Position } from '../../model/position'
import { assumedCandidate, type Step } from '../../model/step'
import { parseTruth } from '../../model/truth'
import type { Cell, Mask, Truth } from '../../model/vocabulary'
import { equationOf, sumsIn } from '../../sums/equation'

/** For each cell, the digits whose presence or absence there is part of a step's argument. */
export function footprintOf(position: Position, step: Step): Mask[] {
  const { allDigits } = position.geometry
  const masks = Array.from(position.candidates, () => 0)
  const add = (cells: readonly Cell[], digits = allDigits): void => {
    for (const cell of cells) masks[cell] |= digits
  }
  const addTruth = (text: Truth, isSummed: boolean): void => {
    const truth = parseTruth(position, text)
    if (truth?.kind === 'cell') add([truth.cell])
    else if (truth?.kind === 'house') add(truth.house.cells, digitBit(truth.digit))
    else if (truth?.kind === 'constraint' && !isSummed) add(truth.constraint.cells)
    else if (truth?.kind === 'total' && !isSummed) add(truth.house.cells)
  }
  const addStep = (each: Step): void => {
    const { pattern, because, deadly = [], cases = [] } = each
    // Of the cages and houses in a sum, only the cells that do not cancel out take part.
    const sums = sumsIn(pattern)
    for (const sum of sums) {
      const { cells } = equationOf(position, sum)
      if (cells.length > 1) add(cells)
    }
    for (const truth of because) addTruth(truth, sums.length > 0)
    add(deadly)
    for (const { assume, fails } of cases) {
      const [cell, digit] = assumedCandidate(assume)
      add([cell], digitBit(digit))
      if (fails) addTruth(fails, false)
    }
    innerSteps(each).forEach(addStep)
  }
  addStep(step)
  return masks
}
