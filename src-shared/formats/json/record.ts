import * as v from 'valibot'
import { defaultBox } from '../../model/geometry'
import { PUZZLE_FIELDS, type Puzzle } from '../../model/puzzle'
import { SYMBOL_SETS } from '../../model/symbols'
import { boxFor, countFault } from '../cells'
import { captioned, quoted, type Parsed } from '../format'
import { extraRule } from './rules'
import { isObject, shaped, type JsonObject } from './shape'

const Numbers = v.array(v.number())
const Text = v.nullish(v.pipe(v.union([v.string(), v.number()]), v.transform(String)), '')

const Sum = v.nullish(v.number())

/** Other programs call the sum `total` or `value`, and a cage without it is another puzzle. */
const CageRecord = v.pipe(
  v.object({ sum: Sum, total: Sum, value: Sum, cells: Numbers }),
  v.transform(({ sum, total, value, cells }) => ({ sum: sum ?? total ?? value, cells })),
)

const PuzzleRecord = v.object({
  size: v.nullish(v.number()),
  box: v.nullish(v.strictTuple([v.number(), v.number()])),
  givens: Numbers,
  title: Text,
  author: Text,
  symbols: v.fallback(v.optional(v.picklist(SYMBOL_SETS)), undefined),
  cages: v.nullish(v.array(CageRecord)),
  values: v.nullish(Numbers),
  candidates: v.nullish(v.array(Numbers)),
})

/** The record that the command line prints. */
export function parseRecord(data: JsonObject): Parsed | undefined {
  if (isObject(data.error) && typeof data.error.message === 'string') {
    return `stands for an entry that could not be read: ${quoted(data.error.message)}`
  }
  if (!Array.isArray(data.givens) || Array.isArray(data.givens[0])) return undefined
  return extraRule(data) ?? shaped(PuzzleRecord, data, puzzleOf)
}

function puzzleOf(record: v.InferOutput<typeof PuzzleRecord>): Parsed {
  const { givens, symbols, cages, values, candidates } = record
  if (typeof record.size !== 'number' && !boxFor(givens.length)) return countFault(givens.length)
  const size = record.size ?? Math.sqrt(givens.length)
  // A size with no boxes gets a stand-in, and the check of every puzzle says what is wrong with it.
  const box = record.box ?? defaultBox(Math.min(size, 100)) ?? [1, size]
  const puzzle: Puzzle = {
    size,
    box,
    givens,
    ...(symbols && { symbols }),
    ...(cages?.length && {
      cages: cages.map(({ sum, cells }) => (typeof sum === 'number' ? { sum, cells } : { cells })),
    }),
    ...(values && { values }),
    ...(candidates && { candidates }),
  }
  return captioned(puzzle, record)
}

/** A puzzle's own fields, in the order in which records list them. */
export function makeRecord(puzzle: Puzzle): Puzzle {
  const fields = Object.keys(PUZZLE_FIELDS) as (keyof Puzzle)[]
  return Object.fromEntries(fields.map((field) => [field, puzzle[field]])) as unknown as Puzzle
}
