// `mask & -mask` is the lowest set bit, as negation flips all the bits above it. `mask & (mask - 1)`
// is the mask without that bit, so `rest &= rest - 1` visits each bit in turn.
import type { Digit, Mask } from './vocabulary'

export const digitBit = (digit: Digit): Mask => 1 << (digit - 1)

export const lowestBit = (mask: Mask): number => 31 - Math.clz32(mask & -mask)

export const lowestDigit = (mask: Mask): Digit => 32 - Math.clz32(mask & -mask)

export const highestBit = (mask: Mask): number => 31 - Math.clz32(mask)

export const highestDigit = (mask: Mask): Digit => 32 - Math.clz32(mask)

export const isSingle = (mask: Mask): boolean => mask !== 0 && (mask & (mask - 1)) === 0

/** The digit of a mask that has just one, and otherwise 0. */
export const loneDigit = (mask: Mask): Digit => (isSingle(mask) ? lowestDigit(mask) : 0)

/**
 * All ones if a mask has several bits, and otherwise 0, with no branch to mispredict. Clearing the
 * lowest bit leaves a positive number only then, and the shift copies its negation's sign bit.
 */
export const ifSeveral = (mask: Mask): Mask => -(mask & (mask - 1)) >> 31

/** Sideways addition: the counts of each two bits, then each four, then all the bytes at once. */
export function countBits(mask: Mask): number {
  const pairs = mask - ((mask >>> 1) & 0x55555555)
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333)
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24
}

/** The set bits, counted from 0, lowest first. */
export function bitsOf(mask: Mask): number[] {
  const bits: number[] = []
  for (let rest = mask; rest; rest &= rest - 1) bits.push(lowestBit(rest))
  return bits
}

export function digitsOf(mask: Mask): Digit[] {
  const digits: Digit[] = []
  for (let rest = mask; rest; rest &= rest - 1) digits.push(lowestDigit(rest))
  return digits
}

export function maskOf(digits: Iterable<Digit>): Mask {
  let mask = 0
  for (const digit of digits) mask |= digitBit(digit)
  return mask
}

export const unionOf = (masks: readonly Mask[]): Mask => masks.reduce((all, mask) => all | mask, 0)

/** The digits from `least` to `most`, either of which may lie beyond the grid's digits. */
export function digitsBetween(least: number, most: number): Mask {
  if (most < 1 || least > 30) return 0
  return ((1 << Math.min(most, 30)) - 1) & ~((1 << Math.max(least - 1, 0)) - 1)
}
