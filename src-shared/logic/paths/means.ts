import { countBits, isSingle, lowestBit, lowestDigit } from '../../model/mask'
import { isBasic } from '../../model/path'
import type { Position } from '../../model/position'
import type { Step } from '../../model/step'
import { type Premises, unmetRequirement } from '../../model/technique'
import { byLemma } from '../lemmas'
import { nextStep } from '../solve'
import type { Ladder } from '../technique'
import { hiddenSingle, nakedSingle } from '../techniques/singles'

/** What a path may use: a ladder, parted into its basics and the techniques of key steps. */
export class Means {
  readonly basics: Ladder
  readonly keys: Ladder
  /** The ladder with the lemmas' own technique before it, for listing what is open. */
  readonly listed: Ladder
  private readonly hasSingles: boolean

  constructor(
    readonly ladder: Ladder,
    readonly premises: Premises,
  ) {
    this.basics = ladder.filter(({ id }) => isBasic(id))
    this.listed = ladder.length > 0 ? [byLemma, ...ladder] : []
    this.keys = this.listed
      .filter(({ id }) => !isBasic(id))
      .map((each) => (each.forReading ? { ...each, find: each.forReading } : each))
    this.hasSingles = ladder.includes(hiddenSingle) && ladder.includes(nakedSingle)
  }

  /** Applies basics until none is open. They only remove candidates, so their order does not matter. */
  applyBasics(position: Position): void {
    const usable = this.basics.filter(
      (each) =>
        !(this.hasSingles && each.family === 'singles') &&
        !unmetRequirement(each, position.layout, this.premises),
    )
    for (let version = -1; version !== position.version;) {
      if (this.hasSingles) placeSingles(position)
      if (position.isFull) return
      version = position.version
      for (const technique of usable) {
        for (const { place = [], eliminate = [] } of [...technique.find(position, this.premises)]) {
          position.apply({ place: place.filter((each) => position.has(...each)), eliminate })
        }
        if (position.version !== version) break
      }
    }
  }

  /** The position after a key step and the basics that follow it. */
  after(position: Position, conclusions: Pick<Step, 'place' | 'eliminate' | 'proves'>): Position {
    const next = position.clone()
    next.apply(conclusions)
    this.applyBasics(next)
    return next
  }

  /** The easiest key step each time, from a position with no basic open. It advances `position`. */
  *easiestKeySteps(position: Position): Generator<Step, void> {
    while (!position.isFull) {
      const step = nextStep(position, this.keys, this.premises)
      if (!step) return
      yield step
      position.apply(step)
      this.applyBasics(position)
    }
  }
}

/** Places naked and hidden singles until there are none, without making a step of each. */
export function placeSingles(position: Position): void {
  const { candidates, geometry, size } = position
  for (let version = -1; version !== position.version;) {
    version = position.version
    for (let cell = 0; cell < candidates.length; cell++) {
      if (isSingle(candidates[cell])) position.place(cell, lowestDigit(candidates[cell]))
    }
    for (const { id, cells } of geometry.houses) {
      for (let digit = 1; digit <= size; digit++) {
        const places = position.places(id, digit)
        if (isSingle(places)) position.place(cells[lowestBit(places)], digit)
      }
    }
  }
}

export const candidateCount = ({ candidates }: Position): number =>
  candidates.reduce((sum, mask) => sum + countBits(mask), 0)
