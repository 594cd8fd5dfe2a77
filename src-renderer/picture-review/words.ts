import { cellName } from '../../src-shared/model/notation'
import type { Repair } from '../../src-shared/model/picture'
import { wrongTotalOf } from '../../src-shared/model/rules/cage'
import { symbolOf, type SymbolSet } from '../../src-shared/model/symbols'
import type { Solvability } from '../../src-shared/model/verdict'
import { counted } from '../../src-shared/text'
import { isFinished, type Transcript } from './transcript'

/** What the verdict on a transcript's givens means for the person who checks it. Null is undecided. */
export function adviceOn(
  transcript: Transcript,
  solvability: Solvability | null,
): string | undefined {
  const { puzzle, values } = transcript
  const { size, cages = [] } = puzzle
  if (!solvability) return 'The solutions take long to count. Is a clue missing?'
  const { solutions, solution = [] } = solvability
  if (solutions === 1) {
    const wrong = values.filter((digit, cell) => digit && digit !== solution[cell]).length
    if (wrong > 0) {
      return `The player has ${counted(wrong, 'wrong digit')}. If the picture has the same, leave all as it is: in Play, Check grid and Hint show where.`
    }
    return isFinished(transcript, solvability)
      ? 'The player’s solution is complete and correct.'
      : undefined
  }
  if (cages.length > 0) {
    const sums = wrongTotalOf(size, cages)
    return sums
      ? `The sums add up to ${sums.total}, and should make ${sums.due}. Is one misread?`
      : 'Is a sum misread? Or a cage’s wall, which the editor can redraw?'
  }
  return solutions === 0
    ? 'The givens cannot all be right. Is one misread, or is it the player’s?'
    : 'Is a given missing, or taken for the player’s? Or has the puzzle another rule?'
}

export function repairWord({ part }: Repair, number: number, symbols: SymbolSet): string {
  if (number === 0) return 'blank'
  return part === 'sum' ? String(number) : symbolOf(symbols, number)
}

/** `standing` is what is there now, which the user may have changed. */
export function describeRepair(
  repair: Repair,
  standing: number,
  size: number,
  symbols: SymbolSet,
): string {
  const [seen, chosen, now] = [repair.seen, repair.chosen, standing].map((number) =>
    repairWord(repair, number, symbols),
  )
  const subject = `${repair.part === 'sum' ? 'The sum in ' : ''}${cellName(size, repair.cell)}`
  if (standing !== repair.chosen) return `${subject} was read as ${chosen}, and you made it ${now}.`
  const looked = repair.seen === 0 ? 'looked blank' : `looked most like ${seen}`
  return `${subject} ${looked}, and was read as ${chosen}, as only then is there one solution.`
}
