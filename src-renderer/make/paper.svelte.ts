import { PAPERS, type PaperSize } from '../../src-shared/contract/make'
import { call } from '../services/ipc'

/** The last choice comes back the next time. */
export const paper: { size: PaperSize } = $state({
  size: /-(US|CA|MX|PH)$/.test(navigator.language) ? 'Letter' : 'A4',
})

export const PAPER_MM: Readonly<Record<PaperSize, { width: number; height: number }>> = {
  A4: { width: 210, height: 297 },
  Letter: { width: 215.9, height: 279.4 },
}

/** As `Printout` sets it. */
export const MARGIN_MM = 14

export const PAPER_OPTIONS: readonly { value: PaperSize; label: string }[] = PAPERS.map(
  (value) => ({ value, label: value }),
)

/** Saves the mounted `Printout`. Like `print`, it gives a message, or nothing if the user backed out. */
export async function savePdf(name: string): Promise<string | undefined> {
  const file = await call('savePdf', { name, paper: paper.size })
  return file && `Saved ${file}.`
}

export async function print(): Promise<string | undefined> {
  return (await call('print', paper.size)) ? 'Sent to the printer.' : undefined
}
