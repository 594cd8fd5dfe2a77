// A band is three boxes side by side, and a stack three boxes one above another. A position is
// nine vectors, one for each row of a band and each stack. Lane b holds the three cells that band
// b has there. The fourth lane repeats the first, so it needs no care.
import { ALL_DIGITS, FIELD_BITS } from './fields'

export const VECTOR_BYTES = 16
export const POSITION_BYTES = 9 * VECTOR_BYTES

function vectorOffset(row: i32, stack: i32): usize {
  return VECTOR_BYTES * (3 * row + stack)
}

export function vectorAt(position: usize, row: i32, stack: i32): v128 {
  return v128.load(position + vectorOffset(row, stack))
}

export function setVector(position: usize, row: i32, stack: i32, cells: v128): void {
  v128.store(position + vectorOffset(row, stack), cells)
}

export function laneAt(position: usize, band: i32, row: i32, stack: i32): i32 {
  return load<i32>(position + vectorOffset(row, stack) + 4 * band)
}

/** For each cell, counted row by row, the bit of a position at which its field starts. */
const FIELD_STARTS = memory.data(2 * 81, 2)
for (let cell = 0; cell < 81; cell++) {
  const lane = vectorOffset((cell / 9) % 3, (cell / 3) % 3) + 4 * (cell / 27)
  store<u16>(FIELD_STARTS + 2 * cell, <u16>(8 * lane + FIELD_BITS * (cell % 3)))
}

function laneOffset(cell: i32): usize {
  return (load<u16>(FIELD_STARTS + 2 * cell) >> 5) << 2
}

function shiftOf(cell: i32): i32 {
  return load<u16>(FIELD_STARTS + 2 * cell) & 31
}

function setLane(position: usize, cell: i32, lane: i32): void {
  store<i32>(position + laneOffset(cell), lane)
  if (cell < 27) store<i32>(position + laneOffset(cell) + 12, lane)
}

export function digitsAt(position: usize, cell: i32): i32 {
  return (load<i32>(position + laneOffset(cell)) >> shiftOf(cell)) & ALL_DIGITS
}

export function eliminate(position: usize, cell: i32, digits: i32): void {
  setLane(position, cell, load<i32>(position + laneOffset(cell)) & ~(digits << shiftOf(cell)))
}

/** From 81 words, each a cell's digits. */
export function pack(masks: usize, position: usize): void {
  for (let cell = 0; cell < 81; cell += 3) {
    const first = masks + 4 * cell
    const others = load<i32>(first + 4) | (load<i32>(first + 8) << FIELD_BITS)
    setLane(position, cell, load<i32>(first) | (others << FIELD_BITS))
  }
}

export function unpack(position: usize, masks: usize): void {
  for (let cell = 0; cell < 81; cell++) store<i32>(masks + 4 * cell, digitsAt(position, cell))
}

export function copy(from: usize, to: usize): void {
  for (let at = 0; at < POSITION_BYTES; at += VECTOR_BYTES)
    v128.store(to + at, v128.load(from + at))
}

/** In each lane, what the other two bands have. */
export function ofOtherBands(lanes: v128): v128 {
  return v128.or(i32x4.shuffle(lanes, lanes, 1, 2, 0, 1), i32x4.shuffle(lanes, lanes, 2, 0, 1, 2))
}

// A set of cells is one vector: in each band's lane and each field, bit 3 * row + stack.

/** Adds the cells of the next of a position's nine vectors, given as spare bits. */
export function withNextCells(cells: v128, spares: v128): v128 {
  return i32x4.shr_u(v128.or(cells, spares), 1)
}

export function addToCells(cells: usize, cell: i32): void {
  const lane = cells + (laneOffset(cell) % VECTOR_BYTES)
  store<i32>(lane, load<i32>(lane) | (1 << (shiftOf(cell) + <i32>laneOffset(cell) / VECTOR_BYTES)))
}
