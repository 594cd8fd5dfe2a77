// A 32-bit lane holds three cells side by side. Each is a field of ten bits: nine digits, and a
// spare bit that stops a carry. So one addition serves all three (SWAR).

export const FIELD_BITS = 10
export const ALL_DIGITS = 0o777
/** Multiplies a set of digits into all three fields. */
export const EACH_FIELD = 1 | (1 << FIELD_BITS) | (1 << (2 * FIELD_BITS))

const SPARE_BIT = 9

export function allDigits(): v128 {
  return i32x4.splat(EACH_FIELD * ALL_DIGITS)
}

export function spareBits(): v128 {
  return i32x4.splat(EACH_FIELD << SPARE_BIT)
}

export function union(a: v128, b: v128, c: v128): v128 {
  return v128.or(v128.or(a, b), c)
}

export function intersection(a: v128, b: v128, c: v128): v128 {
  return v128.and(v128.and(a, b), c)
}

/** The spare bit of each field that is not empty. */
export function nonEmpty(fields: v128): v128 {
  return v128.and(i32x4.add(fields, allDigits()), spareBits())
}

/** All the digits, in each field whose spare bit is given. */
export function filled(spares: v128): v128 {
  return i32x4.sub(spares, i32x4.shr_u(spares, SPARE_BIT))
}

/** One less than each field. Its spare bit is set unless it was empty. */
export function decremented(fields: v128): v128 {
  return i32x4.sub(v128.or(fields, spareBits()), i32x4.splat(EACH_FIELD))
}

export function withoutLowest(fields: v128): v128 {
  return v128.and(fields, decremented(fields))
}

/** In each field, the digits of the other two. The lane's top two bits are left with noise. */
export function ofOtherFields(fields: v128): v128 {
  const above = v128.or(i32x4.shr_u(fields, FIELD_BITS), i32x4.shr_u(fields, 2 * FIELD_BITS))
  return union(above, i32x4.shl(fields, FIELD_BITS), i32x4.shl(fields, 2 * FIELD_BITS))
}

/** In the lowest field, the digits of all three. The other fields are left with noise. */
export function ofAllFields(fields: v128): v128 {
  return union(fields, i32x4.shr_u(fields, FIELD_BITS), i32x4.shr_u(fields, 2 * FIELD_BITS))
}

/** The lowest field, copied into all three. */
export function inEachField(fields: v128): v128 {
  return i32x4.mul(v128.and(fields, i32x4.splat(ALL_DIGITS)), i32x4.splat(EACH_FIELD))
}
