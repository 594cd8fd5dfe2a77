import type { Conclusions } from '../../model/step'
import type { Candidate } from '../../model/vocabulary'
import { CELL_LIST, CELLS, DASH, type Scanner } from './scanner'

const DIGITS = String.raw`(?:(?!${CELLS})[\dA-Y])+(?:,\d+(?!\s?${CELLS}))*`
const BRACKETED = String.raw`\(?(${DIGITS})\)?`
/** `r5c3<>8` or `r5c3=1`. */
const CELLS_FIRST = new RegExp(String.raw`^(${CELL_LIST})\s*(<>|!=|=/=|≠|=)\s*${BRACKETED}`)
/** `-8r5c3` or `+1r5c3`. */
const DIGITS_FIRST = new RegExp(String.raw`^(${DASH}|\+)\s*${BRACKETED}\s*(${CELL_LIST})`)
/** Anything up to the next thing that could be a conclusion. */
const REMARK = new RegExp(String.raw`^(?!${CELLS})[^]`)

/** The conclusions up to the scanner's end. Other words, such as `stte`, are passed over. */
export function readClaims(scanner: Scanner): Conclusions {
  const [place, eliminate]: Candidate[][] = [[], []]
  const add = (list: string, sign: string, digits: string): void => {
    for (const cell of scanner.cells(list)) {
      for (const digit of scanner.digits(digits))
        (sign === '=' || sign === '+' ? place : eliminate).push([cell, digit])
    }
  }
  while (!scanner.isDone) {
    const plain = scanner.take(CELLS_FIRST)
    const signed = !plain && scanner.take(DIGITS_FIRST)
    if (plain) add(plain[1], plain[2], plain[3])
    else if (signed) add(signed[3], signed[1], signed[2])
    else if (!scanner.take(REMARK)) scanner.expect('a conclusion such as r5c3<>8')
  }
  return { place, eliminate }
}
