import { runInNewContext } from 'node:vm'
import { pathOf } from '../../src-shared/analysis/path'
import { explain } from '../../src-shared/explain/explain'
import { Position } from '../../src-shared/model/position'
import type { Puzzle } from '../../src-shared/model/puzzle'
import type { Conclusions } from '../../src-shared/model/step'
import type { Digit } from '../../src-shared/model/vocabulary'
import { findConflicts } from '../../src-shared/rules/conflicts'
import type { Finding } from './check'

/** A puzzle counts as unsolved once its steps have taken this many seconds of CPU. */
const PATIENCE = 90

export interface Run {
  readonly puzzle: Puzzle
  readonly grid: readonly Digit[]
  /** Whether checked steps filled the grid, and it breaks no rule. */
  readonly isSolved: boolean
  readonly steps: number
  readonly nets: number
  readonly seconds: number
}

/** Solves by logic, with every step checked and worded. */
export const run = (puzzle: Puzzle): Run => runWithin(puzzle, PATIENCE)

/** One step can outlast any patience, so the clock ends it, at this many times the CPU allowed. */
const CLOCK_MARGIN = 5

/** The same, until its steps have taken some seconds of CPU. */
export function runWithin(puzzle: Puzzle, patience: number): Run {
  const started = process.cpuUsage()
  const seconds = (): number => total(Object.values(process.cpuUsage(started))) / 1e6
  const position = Position.of(puzzle)
  let [steps, nets] = [0, 0]
  const solve = (): void => {
    for (const step of pathOf(puzzle)) {
      explain(step, position)
      position.apply(step)
      steps++
      if (step.cases) nets++
      if (seconds() > patience) break
    }
  }
  try {
    runInNewContext('solve()', { solve }, { timeout: patience * CLOCK_MARGIN * 1000 })
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error
  }
  const grid = [...position.digits]
  const isSolved = position.isFull && findConflicts({ ...puzzle, values: grid }).length === 0
  return { puzzle, grid, isSolved, steps, nets, seconds: seconds() }
}

/** Whether a solution contradicts any of the conclusions. */
export const isFalse = (
  { place, eliminate, proves = [] }: Conclusions,
  solution: readonly Digit[],
): boolean =>
  place.some(([cell, digit]) => solution[cell] !== digit) ||
  eliminate.some(([cell, digit]) => solution[cell] === digit) ||
  proves.some(({ oneOf }) => oneOf.every(([cell, digit]) => solution[cell] !== digit))

export const total = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0)

export function solved(name: string, runs: readonly Run[], share = 1): Finding {
  const count = runs.filter(({ isSolved }) => isSolved).length
  const seconds = runs.map((each) => each.seconds)
  return {
    name,
    passed: runs.length > 0 && count >= runs.length * share,
    detail:
      `${count} of ${runs.length} solved by logic, in ${total(runs.map(({ steps }) => steps))} steps ` +
      `with ${total(runs.map(({ nets }) => nets))} nets; ${total(seconds).toFixed(1)} s of CPU, ` +
      `${Math.max(...seconds).toFixed(1)} s at worst`,
  }
}
