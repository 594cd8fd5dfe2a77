import { cellName } from '../../src-shared/model/notation'
import { symbolOf } from '../../src-shared/model/symbols'
import type { Candidate, Cell } from '../../src-shared/model/vocabulary'
import { counted } from '../../src-shared/text'
import { Answer } from '../services/answer.svelte'
import { runJob } from '../services/ipc'
import { symbolsFor } from '../services/settings.svelte'
import { path } from './path.svelte'

/** Why a candidate cannot stay. An argument is shown as a preview, and anything else is the reply. */
class WhyNot {
  /** The next candidate that is clicked or typed is asked about. */
  isChoosing = $state(false)
  /** The cell that the reply is about. */
  cell: Cell | undefined = $state()
  readonly reply: Answer<string | undefined> = new Answer()

  ask(candidate: Candidate): void {
    const [cell, digit] = candidate
    const symbol = symbolOf(symbolsFor(path.puzzle), digit)
    const name = cellName(path.puzzle.size, cell)
    this.cell = cell
    this.reply.ask(async (signal) => {
      const answer = await runJob('whyNot', { ...path.question, candidate }, signal)
      if (answer.kind === 'answer') return `Nothing removes ${symbol}: it is the answer in ${name}.`
      if (answer.kind === 'undecided') return answer.reason
      const { length } = answer.steps
      const note = `${length > 1 ? `${counted(length, 'step')} remove` : 'This removes'} ${symbol} from ${name}`
      // Asked part-way through a preview, the answer rests on the steps before.
      const before = path.preview?.steps.slice(0, path.preview.index) ?? []
      path.try({ steps: [...before, ...answer.steps], index: before.length, note })
    })
  }
}

export const whyNot: WhyNot = new WhyNot()
