import type { Puzzle } from '../../src-shared/model/puzzle'
import { withCommas } from '../../src-shared/text'
import { library } from '../collection/library.svelte'
import { call } from '../services/ipc'
import { workspace } from '../services/workspace.svelte'

const MOST = 300

const listed = (): number => library.collection?.listed ?? 0

/** Which puzzles to print: the open one, or a range of places in the list, counted from 1. */
export interface Selection {
  readonly isRange: boolean
  readonly from: number
  readonly to: number
}

export class PrintRun implements Selection {
  isRange: boolean
  from: number
  to: number

  /** The range is cut to fit the list. */
  constructor({ isRange, from, to }: Selection) {
    const first = from >= 1 && from <= listed() ? from : 1
    this.isRange = $state(isRange)
    this.from = $state(first)
    this.to = $state(Math.min(listed(), Math.max(first, to), first + MOST - 1))
  }

  get last(): number {
    return listed()
  }

  get fault(): string | undefined {
    const { isRange, from, to, last } = this
    if (!isRange) return undefined
    if (last === 0) return 'The list is empty.'
    if (![from, to].every(Number.isInteger) || from < 1 || from > to || to > last)
      return `Choose places from 1 to ${withCommas(last)}. They count down the list as it is shown, whatever its puzzles are called.`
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
