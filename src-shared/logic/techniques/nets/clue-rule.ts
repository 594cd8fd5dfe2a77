import { perLayout } from '../../../model/layout'
import { countBits, digitsOf, lowestDigit } from '../../../model/mask'
import type { Position } from '../../../model/position'
import type { Constraint } from '../../../model/rules/definition'
import type { Candidate, Mask } from '../../../model/vocabulary'
import { cluePointingStep, clueStep } from '../rules/clue-step'
import { ClueFit } from './clue-fit'
import type { Absence, Failure, NetDeduction, NetGrid, NetRule } from './rule'

const ALL: Mask = -1

/** Constraints of any kind: what cannot fit one goes, and a digit that it must hold points. */
export function clueRule(position: Position, clues: readonly Constraint[]): NetRule {
  const watched = clues.map((clue) => new NetClue(position, clue))
  return {
    groups: clues.map(({ cells }) => cells),
    wake: (group, grid) => watched[group].deduce(grid),
  }
}

const fitsIn = perLayout(() => new Map<Constraint, ClueFit>())

/** A clue under a net's assumptions: what it then rules out, and what that depends on. */
class NetClue {
  private readonly fit: ClueFit
  /** The cells' options before any assumption, and as they were last seen. */
  private readonly start: Int32Array
  private readonly masks: Int32Array

  constructor(
    private readonly position: Position,
    private readonly clue: Constraint,
  ) {
    const { layout, digits, candidates } = position
    const fits = fitsIn(layout)
    fits.set(clue, (this.fit = fits.get(clue) ?? new ClueFit(layout, clue)))
    this.start = Int32Array.from(clue.cells, (cell) => candidates[cell] || 1 << (digits[cell] - 1))
    this.masks = this.start.slice()
  }

  /** One cell or one digit at a time, so that a net depends only on what it uses. */
  deduce(grid: NetGrid): NetDeduction | Failure | undefined {
    const { fit, masks, clue } = this
    for (let i = 0; i < masks.length; i++) masks[i] = grid.options(clue.cells[i])
    fit.lookUp(masks)
    if (fit.kept(0) === 0) {
      const seen = masks.slice()
      return { fails: clue.code, needs: () => this.needs(seen, () => ALL) }
    }
    let narrowest = -1
    let fewest = Infinity
    for (let i = 0; i < masks.length; i++) {
      const kept = fit.kept(i)
      if (kept === masks[i] || countBits(kept) >= fewest) continue
      narrowest = i
      fewest = countBits(kept)
    }
    if (narrowest >= 0) return this.narrowing(narrowest, masks[narrowest] & ~fit.kept(narrowest))
    for (let rest = fit.needed; rest; rest &= rest - 1) {
      const found = this.pointing(grid, rest & -rest)
      if (found) return found
    }
    return undefined
  }

  private narrowing(slot: number, lost: Mask): NetDeduction {
    const { clue } = this
    const masks = this.masks.slice()
    return {
      eliminate: digitsOf(lost).map((digit) => [clue.cells[slot], digit]),
      needs: () => this.needs(masks, (i) => (i === slot ? lost : ALL)),
      step: (position, eliminate) => clueStep(position, clue, eliminate),
    }
  }

  private pointing(grid: NetGrid, bit: Mask): NetDeduction | undefined {
    const { clue } = this
    const { layout } = this.position
    // A digit that one cell is down to is a single's business.
    if (this.masks.includes(bit)) return undefined
    const places = clue.cells.filter((_, i) => this.masks[i] & bit)
    if (places.length < 2) return undefined
    const digit = lowestDigit(bit)
    const eliminate: Candidate[] = []
    for (const peer of layout.peers[places[0]]) {
      if (grid.candidates(peer) & bit && places.every((cell) => layout.sees(cell, peer)))
        eliminate.push([peer, digit])
    }
    if (eliminate.length === 0) return undefined
    const masks = this.masks.slice()
    return {
      eliminate,
      needs: () => [
        ...this.needs(masks, () => ~bit),
        ...clue.cells.map((cell): Absence => [cell, bit]),
      ],
      step: (position, used) => cluePointingStep(position, clue, digit, used),
    }
  }

  /** With each of `masks` cut down to `within`, the clue cannot be filled. That depends on these losses. */
  private needs(masks: Int32Array, within: (slot: number) => Mask): Absence[] {
    const [left, whole] = [masks, this.start].map((all) => all.map((mask, i) => mask & within(i)))
    const losses = this.fit.lossesBehind(left, whole)
    return this.clue.cells.map((cell, i) => [cell, losses[i]])
  }
}
