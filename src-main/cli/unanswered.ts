// What stands in the output for an item that has no answer. Scripts get a record, to keep the count.
import { lossesOf, WRITERS } from '../../src-shared/formats/write'
import { placeOf } from '../../src-shared/model/entry'
import { filledDigits } from '../../src-shared/model/puzzle'
import { messageOf } from '../../src-shared/text'
import { nameOf, notesOn, recordLine, warningOn } from './report'
import type { InputItem, ItemAnswer, Request } from './request'

const lineOf = (record: object): string => `${JSON.stringify(record)}\n`

export function failure(
  request: Request,
  index: number,
  line: number,
  message: string,
): ItemAnswer {
  return { text: request.json ? lineOf({ index, error: { line, message } }) : '', problem: message }
}

export const crashed = (
  request: Request,
  index: number,
  item: InputItem,
  error: unknown,
): ItemAnswer => failure(request, index, item.line, `${placeOf(item)} failed: ${messageOf(error)}`)

/** For an item that ran past `--timeout`. Its record has the command's usual fields, left empty. */
export function gaveUp(request: Request, index: number, item: InputItem): ItemAnswer {
  const status = 'gave-up'
  const words = `gave up after ${request.timeout} s`
  const { line } = item
  if (!('puzzle' in item)) {
    const message = `number ${index + 1} was not made: ${words}`
    const record = { index, status, error: { line, message } }
    return { text: request.json ? lineOf(record) : '', problem: message }
  }
  const { puzzle } = item
  const warning = warningOn(index, item)
  const unrated = { status, rating: null, hardest: null }
  if (request.command === 'convert') {
    const text = WRITERS[request.to].write(puzzle, unrated, index, notesOn(item))
    const problem = `${placeOf(item)} has no rating: ${words}`
    return { text, problem, warning, isProblemUnsaid: true, losses: lossesOf(request.to, puzzle) }
  }
  if (!request.json) return { text: `${nameOf(index, item)}: ${words}\n`, problem: words, warning }
  const fields =
    request.command === 'solve'
      ? { status, solutions: null }
      : request.command === 'steps'
        ? { status, grid: filledDigits(puzzle), steps: [] }
        : request.command === 'check'
          ? { status, holds: null }
          : unrated
  const reason = `No answer within ${request.timeout} s.`
  return { text: recordLine(index, item, { ...fields, reason }), problem: words, warning }
}
