import { cellName } from '../../src-shared/model/notation'
import type { Repair } from '../../src-shared/model/picture'
import { symbolOf, type SymbolSet } from '../../src-shared/model/symbols'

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
