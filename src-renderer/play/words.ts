import {
  capital,
  list,
  type Phrase,
  plainText,
  say,
  type Words,
} from '../../src-shared/explain/words'
import { cellName } from '../../src-shared/model/notation'
import { symbolOf, type SymbolSet } from '../../src-shared/model/symbols'
import type { Candidate, Cell } from '../../src-shared/model/vocabulary'
import type { Mistake } from '../../src-shared/play/hint'

const MOST_NAMED = 4

/** `the 6 in r1c1 and the 2 in r4c5`. Past a few, it only counts the rest. */
export function named(candidates: readonly Candidate[], size: number, symbols: SymbolSet): Words {
  const names = candidates.slice(0, MOST_NAMED).map(([cell, digit]) => {
    const place = { text: cellName(size, cell), cells: [cell] }
    return say`the ${symbolOf(symbols, digit)} in ${place}`
  })
  const rest = candidates.length - names.length
  return list(rest > 0 ? [...names, `${rest} more`] : names)
}

/** Where the player went wrong, in a sentence for each kind of mistake. */
export function describeMistake(
  { wrongDigits, wronglyStruck }: Mistake,
  size: number,
  symbols: SymbolSet,
): Words[] {
  const [wrong, struck] = [wrongDigits, wronglyStruck].map((all) => named(all, size, symbols))
  const all: Words[] = []
  if (wrongDigits.length > 0) {
    all.push(capital(say`${wrong} ${wrongDigits.length > 1 ? 'are' : 'is'} wrong.`))
  }
  if (wronglyStruck.length > 0) {
    const what = wronglyStruck.length > 1 ? 'true candidates' : 'a true candidate'
    all.push(say`You struck out ${what}: ${struck}.`)
  }
  return all.length > 0
    ? all
    : [['It has several solutions, and your entries together rule out every one.']]
}

/** The main button's name, for the move that mends a mistake. */
export function mendingLabel({ wrongDigits, wronglyStruck }: Mistake): string {
  if (wrongDigits.length > 0) return wrongDigits.length > 1 ? 'Erase them' : 'Erase it'
  return wronglyStruck.length > 1 ? 'Bring them back' : 'Bring it back'
}

/** Questions the marks that leave out their cell's answer, which it must not give away. */
export function describeDoubts(cells: readonly Cell[], size: number): Words {
  const names: Phrase[] = cells
    .slice(0, MOST_NAMED)
    .map((cell) => ({ text: cellName(size, cell), cells: [cell], role: 'fin' }))
  const rest = cells.slice(MOST_NAMED)
  if (rest.length > 0) names.push({ text: `${rest.length} more`, cells: rest, role: 'fin' })
  return say`Are your centre marks in ${list(names)} unfinished, or wrong? Hints ignore them for now.`
}

export const describeOverlooked = (
  marks: readonly Candidate[],
  size: number,
  symbols: SymbolSet,
): Words => say`You still have ${named(marks, size, symbols)}, which an earlier hint ruled out.`

/** Why writing a note has changed nothing that shows. */
export const describeHiddenNote = (
  note: Candidate,
  hider: Candidate,
  size: number,
  symbols: SymbolSet,
): string =>
  plainText(
    say`Your ${symbolOf(symbols, hider[1])} in ${cellName(size, hider[0])} rules out ${named([note], size, symbols)}, so that note does not show.`,
  )

export function describeDistance(stepsLeft: number | undefined): string {
  if (stepsLeft === undefined) return 'No digit is in sight yet.'
  return stepsLeft > 1 ? `The next digit is ${stepsLeft} steps away.` : 'This step places a digit.'
}
