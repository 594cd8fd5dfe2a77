// What is said of a puzzle that was read from a picture, so that no guess goes unnoticed.
import type { PuzzleEntry } from '../../src-shared/model/entry'
import { cellName, listOf } from '../../src-shared/model/notation'
import type { Repair } from '../../src-shared/model/picture'
import { type Puzzle, symbolsOf } from '../../src-shared/model/puzzle'
import { symbolOf } from '../../src-shared/model/symbols'

/** The fields that its record gains. A puzzle that is typed in a PDF has only its page. */
export function pictureFields({ line, within, picture }: PuzzleEntry): object {
  return {
    page: within?.unit === 'page' ? line : undefined,
    doubtful: picture?.doubtful,
    repairs: picture?.repairs.length ? picture.repairs : undefined,
    marks: picture?.marks,
    warning: picture?.warning,
  }
}

/** The same for people, as sentences. It is empty where nothing is in doubt. */
export function pictureNotice({ puzzle, picture }: PuzzleEntry): string {
  if (!picture) return ''
  const { doubtful, repairs, warning } = picture
  const cells = listOf(doubtful.map((cell) => cellName(puzzle.size, cell)))
  const doubt = doubtful.length > 0 && `Check ${cells} against the picture.`
  const repaired = repairs.map((repair) => repairSentence(puzzle, repair))
  return [doubt, ...repaired, warning].filter(Boolean).join(' ')
}

function repairSentence(puzzle: Puzzle, { cell, part, seen, chosen }: Repair): string {
  const name = cellName(puzzle.size, cell)
  const [subject, nothing] =
    part === 'sum' ? [`The sum at ${name}`, 'none'] : [`The given at ${name}`, 'an empty cell']
  const [looks, taken] = [seen, chosen].map((value) => {
    if (value === 0) return nothing
    return part === 'sum' ? String(value) : symbolOf(symbolsOf(puzzle), value)
  })
  return `${subject} looks like ${looks}, but is taken as ${taken}, which gives one solution.`
}
