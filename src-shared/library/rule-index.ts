import type { Entry } from '../model/entry'
import type { Puzzle } from '../model/puzzle'
import { isClassic, rulesOf } from '../model/rules'

/** Stands among the rules' names for a puzzle that has none. */
export const CLASSIC = 'Classic'

export const ruleNames = (puzzle: Puzzle): string[] =>
  isClassic(puzzle) ? [CLASSIC] : rulesOf(puzzle).map((rule) => rule.name())

/** How many puzzles have each rule, by its name. */
export type RuleCounts = Readonly<Record<string, number>>

/** Which entries have each rule. It is made as they are first read, and a classic takes no room. */
export class RuleIndex {
  private count = 0
  private readonly byName = new Map<string, number[]>()
  /** Those with any rule, and those that are no puzzle. */
  private readonly notClassic: number[] = []

  static of(entries: readonly Entry[]): RuleIndex {
    const index = new RuleIndex()
    for (const entry of entries) index.add(entry)
    return index
  }

  /** The next entry. */
  add(entry: Entry): void {
    const index = this.count++
    if ('puzzle' in entry && isClassic(entry.puzzle)) return
    this.notClassic.push(index)
    for (const name of 'puzzle' in entry ? ruleNames(entry.puzzle) : []) {
      const holders = this.byName.get(name)
      if (holders) holders.push(index)
      else this.byName.set(name, [index])
    }
  }

  /** Adds its own to `counts`. */
  tally(counts: Record<string, number>): void {
    const add = (name: string, more: number): void => {
      if (more > 0) counts[name] = (counts[name] ?? 0) + more
    }
    add(CLASSIC, this.count - this.notClassic.length)
    for (const [name, { length }] of this.byName) add(name, length)
  }

  /** Writes 1 for each entry that has the rule into `flags`, which start as zeros. */
  mark(name: string, flags: Uint8Array): void {
    if (name === CLASSIC) {
      flags.fill(1, 0, this.count)
      for (const index of this.notClassic) flags[index] = 0
    } else for (const index of this.byName.get(name) ?? []) flags[index] = 1
  }
}
