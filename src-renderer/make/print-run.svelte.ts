import type { Puzzle } from '../../src-shared/model/puzzle'
import { withCommas } from '../../src-shared/text'
import { library } from '../collection/library.svelte'
import { call } from '../services/ipc'
import { workspace } from '../services/workspace.svelte'

const MOST = 300

const listed = (): number => library.collection?.listed ?? 0

/** Which puzzles to print: the open one, or a range of the list, counted from 1. */
export class PrintRun {
  isRange: boolean
  from = $state(1)
  to: number

  /** The range starts as the first `count` of the list. */
  constructor(isRange: boolean, count: number) {
    this.isRange = $state(isRange)
    this.to = $state(Math.min(listed(), count, MOST))
  }

  get last(): number {
    return listed()
  }

  get fault(): string | undefined {
    const { isRange, from, to, last } = this
    if (!isRange) return undefined
    if (last === 0) return 'The list is empty.'
    if (![from, to].every(Number.isInteger) || from < 1 || from > to || to > last)
      return `Choose a range within 1 to ${withCommas(last)}.`
    return to - from >= MOST ? `Up to ${MOST} puzzles can be printed at a time.` : undefined
  }

  async puzzles(): Promise<Puzzle[]> {
    const { fault, isRange, from, to } = this
    if (fault) return []
    if (isRange) return call('listedPuzzles', { from: from - 1, count: to - from + 1 })
    const { puzzle } = workspace
    return [{ ...puzzle, title: puzzle.title ?? workspace.labelOf(puzzle) }]
  }
}
