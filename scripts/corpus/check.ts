import { readdirSync, readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { seeded, shuffled } from '../../src-shared/testing/puzzles'

/** The public puzzles, which lie beside the project unless `ERGO_CORPUS` says where. */
export const CORPUS: string = resolve(process.env.ERGO_CORPUS ?? '../shared/corpus')

export const corpusText = (file: string): string => readFileSync(resolve(CORPUS, file), 'utf8')

export const corpusLines = (file: string): string[] => corpusText(file).trim().split(/\r?\n/)

/** The files under a folder whose names match, in order. All paths are relative to the corpus. */
export const corpusFiles = (folder: string, name: RegExp): string[] =>
  readdirSync(resolve(CORPUS, folder), { recursive: true, encoding: 'utf8' })
    .filter((file) => name.test(file))
    .sort()
    .map((file) => `${folder}/${file}`)

/** The input files of a CodinGame puzzle's tests. */
export const codinGameInputs = (name: string): string[] =>
  corpusFiles(`codingame/${name}`, /\.in\.txt$/)

/** One line of the report. */
export interface Finding {
  readonly name: string
  readonly passed: boolean
  /** The figures measured, and what was missed. */
  readonly detail: string
}

interface Scope {
  /** Whether to take every puzzle, where a quick run takes a sample. */
  readonly full: boolean
}

export type Check = (scope: Scope) => Iterable<Finding> | AsyncIterable<Finding>

/** The same `count` items on every run, in their own order. */
export function sample<T>(items: readonly T[], count: number): T[] {
  const chosen = new Set(shuffled([...items.keys()], seeded(1)).slice(0, count))
  return items.filter((_, index) => chosen.has(index))
}
