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

/** Where a cell's lane lies. Cells count row by row. */
function laneOffset(cell: u32): usize {
  return vectorOffset((cell / 9) % 3, (cell / 3) % 3) + 4 * (cell / 27)
}

function setLane(position: usize, cell: u32, lane: i32): void {
  store<i32>(position + laneOffset(cell), lane)
  if (cell < 27) store<i32>(position + laneOffset(cell) + 12, lane)
}

export function digitsAt(position: usize, cell: u32): i32 {
  return (load<i32>(position + laneOffset(cell)) >> (FIELD_BITS * (cell % 3))) & ALL_DIGITS
}

export function eliminate(position: usize, cell: u32, digits: i32): void {
  const lane = load<i32>(position + laneOffset(cell))
  setLane(position, cell, lane & ~(digits << (FIELD_BITS * (cell % 3))))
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
