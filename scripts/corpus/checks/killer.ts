import type { Digit } from '../../../src-shared/model/vocabulary'
import { type Check, codinGameInputs, corpusLines, corpusText, type Finding } from '../check'
import { corpusPuzzles } from '../puzzles'
import { run, type Run, solved, total } from '../runs'

/** The share of 9x9 grids that must need no forcing net, where a set asks for that. */
const WITHOUT_NETS = 0.95

function withoutNets(name: string, runs: readonly Run[]): Finding {
  const nines = runs.filter(({ puzzle }) => puzzle.size === 9)
  const count = nines.filter(({ isSolved, nets }) => isSolved && nets === 0).length
  return {
    name: `${name} without nets`,
    passed: nines.length > 0 && count >= nines.length * WITHOUT_NETS,
    detail: `${count} of ${nines.length} 9x9 grids`,
  }
}

/** A test's expected output is its solutions added up cell by cell, so one grid is just itself. */
function* codinGame(): Generator<Finding> {
  const all: Run[] = []
  for (const folder of ['killer-sudoku-solver', 'killer-sudoku-extreme']) {
    for (const input of codinGameInputs(folder)) {
      const runs = corpusPuzzles(input).map(run)
      const output = corpusText(input.replace('.in.', '.out.'))
      const expected = output.match(folder.endsWith('solver') ? /\d/g : /\d+/g) ?? []
      const sums = runs[0]?.grid.map((_, cell) => total(runs.map(({ grid }) => grid[cell])))
      const matches = String(sums) === String(expected)
      const { name, passed, detail } = solved(input, runs)
      yield {
        name,
        passed: passed && matches,
        detail: `${detail}; output ${matches ? 'matches' : 'differs'}`,
      }
      all.push(...runs)
    }
  }
  yield withoutNets('CodinGame', all)
}

function* janko(): Generator<Finding> {
  const file = 'killer/janko.jsonl'
  const records = corpusLines(file)
  const runs = corpusPuzzles(file).map((puzzle, index) => {
    const found = run(puzzle)
    const { solution } = JSON.parse(records[index]) as { solution: Digit[] }
    return { ...found, isSolved: found.isSolved && String(found.grid) === String(solution) }
  })
  const finding = solved(file, runs)
  yield { ...finding, passed: finding.passed && runs.length === records.length }
  yield withoutNets('janko', runs)
}

function* assassins(): Generator<Finding> {
  const file = 'killer/assassins.ps.txt'
  yield solved(file, corpusPuzzles(file).map(run))
}

function* tarek(full: boolean): Generator<Finding> {
  const file = 'killer/tarek-unsolvables.short.txt'
  const puzzles = corpusPuzzles(file)
  yield solved(file, (full ? puzzles : puzzles.slice(0, 1)).map(run), 35 / 42)
}

const SETS: Record<string, (full: boolean) => Iterable<Finding>> = {
  codingame: codinGame,
  janko,
  assassins,
  tarek,
}

/** `ERGO_KILLER_SET` picks one of the sets. */
export const killer: Check = function* ({ full }) {
  const chosen = process.env.ERGO_KILLER_SET
  for (const name of chosen ? [chosen] : Object.keys(SETS)) {
    if (Object.hasOwn(SETS, name)) yield* SETS[name](full)
    else {
      const detail = `there is no set "${name}"; the sets are ${Object.keys(SETS).join(', ')}`
      yield { name: 'ERGO_KILLER_SET', passed: false, detail }
    }
  }
}
