import type { MessagePort } from 'node:worker_threads'
import { rate } from '../../src-shared/analysis/rate'
import { briefSolvability } from '../../src-shared/analysis/solvability'
import { faultOf, lossesOf, wantedSolved, WRITERS } from '../../src-shared/formats/write'
import { generate } from '../../src-shared/generate/generate'
import { placeOf, type PuzzleEntry } from '../../src-shared/model/entry'
import type { Puzzle } from '../../src-shared/model/puzzle'
import { isClassic } from '../../src-shared/model/rules'
import { checking } from './check'
import { nameOf, notesOn, type PuzzleReport, recordLine, warningOn } from './report'
import type { BatchTask, InputItem, ItemAnswer, Request } from './request'
import { stepping } from './steps'
import { crashed, failure } from './unanswered'
import { rating, solving, validation } from './verdicts'

export interface ThreadTask extends BatchTask {
  /** Takes the answers as they come. Without it they are the task's result. */
  readonly port?: MessagePort
}

export default function work({ port, ...task }: ThreadTask): ItemAnswer[] {
  if (!port) return [...answersTo(task)].flat()
  for (const answers of answersTo(task)) port.postMessage(answers)
  return []
}

/**
 * Answers a task, on a worker thread or on the main one. What is ready is yielded just before any
 * item that may be slow, so that none waits behind it. A failure costs only its own item.
 */
export function* answersTo({ request, start, items }: BatchTask): Generator<ItemAnswer[], void> {
  const ready: ItemAnswer[] = []
  for (const [offset, item] of items.entries()) {
    if (!isQuick(request, item)) yield ready.splice(0)
    const index = start + offset
    try {
      ready.push(answer(request, index, item))
    } catch (error) {
      ready.push(crashed(request, index, item, error))
    }
  }
  yield ready
}

/** Whether an item is sure to be done in a moment. To print such answers singly would be slower. */
function isQuick(request: Request, item: InputItem): boolean {
  if (!('puzzle' in item)) return 'error' in item
  const { size, candidates } = item.puzzle
  if (request.command === 'convert') return !request.ratings
  if (request.command !== 'solve') return request.command === 'validate'
  return size <= 9 && isClassic(item.puzzle) && !candidates && !request.limit && !request.timeout
}

function answer(request: Request, index: number, item: InputItem): ItemAnswer {
  const fail = (message: string): ItemAnswer => failure(request, index, item.line, message)
  if ('error' in item) return fail(item.error)
  const puzzle = 'puzzle' in item ? item.puzzle : generate(item.wanted)
  if (!puzzle) return fail(`no such puzzle turned up for number ${index + 1}: try another seed`)
  const entry: PuzzleEntry = 'puzzle' in item ? item : { line: item.line, puzzle }
  const warning = warningOn(index, entry)

  if (request.command === 'convert') {
    const wanted = wantedSolved(request.to, puzzle)
    const found = wanted && briefSolvability(wanted)
    const written = found?.solutions === 1 ? { ...puzzle, solution: found.solution } : puzzle
    const refused = faultOf(request.to, written)
    if (refused) return fail(`${placeOf(item)} is left out: ${refused}`)
    const rated = request.ratings ? rate(puzzle) : undefined
    const text = WRITERS[request.to].write(written, rated, index, notesOn(entry))
    return { text, warning, losses: lossesOf(request.to, puzzle) }
  }
  const report = reportOn(puzzle, request)
  const text = request.json
    ? recordLine(index, entry, report.fields())
    : `${nameOf(index, entry)}: ${report.words()}\n`
  return { text, warning }
}

function reportOn(puzzle: Puzzle, request: Exclude<Request, { command: 'convert' }>): PuzzleReport {
  switch (request.command) {
    case 'validate':
      return validation(puzzle)
    case 'solve':
      return solving(puzzle, request.limit)
    case 'steps':
      return stepping(puzzle, request)
    case 'check':
      return checking(puzzle, request)
    case 'rate':
      return rating(puzzle)
  }
}
