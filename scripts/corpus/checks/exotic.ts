import { checked, ladderOf } from '../../../src-shared/analysis/path'
import { explain } from '../../../src-shared/explain/explain'
import { Means } from '../../../src-shared/logic/paths/means'
import { openSteps } from '../../../src-shared/logic/solve'
import { exoticTechniques } from '../../../src-shared/logic/techniques/exotic'
import { Position } from '../../../src-shared/model/position'
import { emptyPuzzle, type Puzzle } from '../../../src-shared/model/puzzle'
import type { Step } from '../../../src-shared/model/step'
import type { Premises, TechniqueId } from '../../../src-shared/model/technique'
import { search } from '../../../src-shared/search/search'
import { disguised } from '../../../src-shared/testing/disguise'
import { type Check, corpusLines, type Finding } from '../check'
import { isFalse } from '../runs'

interface Case {
  readonly id: string
  readonly puzzle: string
  readonly original?: string
  readonly position: string
  readonly found: readonly { readonly pattern: string }[]
}

const FILES = [
  ...['msls', 'sk-loop', 'sk-loop-named', 'sk-loop-near-misses', 'tutorial-msls-sk-loop'],
  ...['junior-exocet', 'other-exocet', 'tutorial-exocet', 'tridagon', 'tridagon-published'],
  ...['fireworks', 'fireworks-named', 'bivalue-oddagon', 'broken-wing'],
  ...['oddagon-published', 'tutorial-oddagon-symmetry'],
]

/** The techniques that count as finding each of the corpus's patterns. */
const TECHNIQUES: Partial<Record<string, readonly TechniqueId[]>> = {
  msls: ['msls'],
  'sk-loop': ['sk-loop'],
  'junior-exocet': ['junior-exocet'],
  exocet: ['junior-exocet', 'senior-exocet', 'exocet'],
  tridagon: ['tridagon'],
  'firework-triple': ['fireworks'],
  'firework-quadruple': ['fireworks'],
  'bivalue-oddagon': ['bivalue-oddagon'],
  'broken-wing': ['broken-wing'],
}

const SHARE = 0.95
const STEPS_EACH = 1
const PREMISES: Premises = { keepsLemmas: true }

function puzzleOf({ puzzle, position }: Case): Puzzle {
  const givens = [...puzzle].map((symbol) => Number(symbol) || 0)
  const candidates = position.split(' ').map((marks) => [...marks].map(Number))
  const values = candidates.map((marks, cell) =>
    marks.length === 1 && !givens[cell] ? marks[0] : 0,
  )
  return { ...emptyPuzzle([3, 3]), givens, values, candidates }
}

/** The case's own position, and where that is the one after basics, the same of the puzzle in disguise. */
function positionsOf(each: Case, seed: number): Puzzle[] {
  const puzzle = puzzleOf(each)
  if (each.original) return [puzzle]
  const hidden = disguised(puzzle, seed)
  const position = Position.of(hidden)
  new Means(ladderOf(), {}).applyBasics(position)
  return [puzzle, position.toPuzzle(hidden)]
}

function exoticSteps(puzzle: Puzzle): Step[] {
  const position = Position.of(puzzle)
  return [...openSteps(position, exoticTechniques, PREMISES, STEPS_EACH)].map((found) => {
    const step = checked(position, found, PREMISES)
    explain(step, position).argument?.()
    return step
  })
}

function findingOn(file: string): Finding {
  const cases = corpusLines(`exotic/${file}.jsonl`).map((line) => JSON.parse(line) as Case)
  const missed: string[] = []
  let [wanted, steps, wrong] = [0, 0, 0]
  for (const [seed, each] of cases.entries()) {
    const patterns = [...new Set(each.found.map(({ pattern }) => pattern))].filter(
      (pattern) => TECHNIQUES[pattern],
    )
    for (const puzzle of positionsOf(each, seed)) {
      const found = exoticSteps(puzzle)
      const [solution] = search(puzzle, 1).solutions
      steps += found.length
      wrong += found.filter((step) => isFalse(step, solution)).length
      wanted += patterns.length
      const isFound = (pattern: string): boolean =>
        found.some(({ technique }) => TECHNIQUES[pattern]?.includes(technique))
      missed.push(
        ...patterns
          .filter((pattern) => !isFound(pattern))
          .map((pattern) => `${pattern} in ${each.id}`),
      )
    }
  }
  const misses = missed.length > 0 ? `; missed ${[...new Set(missed)].slice(0, 5).join(', ')}` : ''
  return {
    name: file,
    passed: wrong === 0 && wanted - missed.length >= wanted * SHARE,
    detail: `${wanted - missed.length} of ${wanted} patterns found, plain and disguised; ${wrong} of ${steps} checked steps false${misses}`,
  }
}

export const exotic: Check = function* () {
  for (const file of FILES) yield findingOn(file)
}
