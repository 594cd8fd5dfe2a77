/** A cell's number, counted from 0, row by row. */
export type Cell = number

/** From 1 to the grid's size, whatever symbols a file or the board uses. 0 is an empty cell. */
export type Digit = number

/** A digit that a cell may hold. */
export type Candidate = readonly [cell: Cell, digit: Digit]

/** A house's place in `Geometry.houses`: the rows, the columns, the boxes, and then any others. */
export type HouseId = number

/**
 * Something that every solution meets. `r3c4`: that cell holds a digit. `5r3`, `5b2`, `5d1`: that
 * house holds a 5. `r3`, `b2`: that house has its total. `k3`: that constraint, the third cage, is met.
 * `L1`: one of that lemma's candidates holds.
 */
export type Truth = string

/** A small set as bits. Digit d is bit d - 1; a house's i-th cell is bit i. */
export type Mask = number

/** Why something was refused, in words for the user. Undefined when nothing is wrong. */
export type Fault = string | undefined
