import * as v from 'valibot'
import { range, type HouseSpec } from '../geometry'
import type { Exchange } from './exchange'
import type { RegisteredRule } from './registration'

/** Read from the left, the falling diagonal starts at the top and the rising one at the bottom. */
const DIRECTIONS = ['falling', 'rising'] as const

interface Diagonal {
  readonly kind: 'diagonal'
  readonly direction: (typeof DIRECTIONS)[number]
}

/** The rules of Sudoku X. */
export const BOTH_DIAGONALS: readonly Diagonal[] = DIRECTIONS.map((direction) => ({
  kind: 'diagonal',
  direction,
}))

const directionsOf = (rules: readonly Diagonal[]): Diagonal['direction'][] =>
  DIRECTIONS.filter((direction) => rules.some((rule) => rule.direction === direction))

function houseOf(size: number, direction: Diagonal['direction']): HouseSpec {
  const index = DIRECTIONS.indexOf(direction)
  return {
    kind: 'extra',
    noun: 'diagonal',
    plural: 'diagonals',
    index,
    name: `the ${direction} diagonal`,
    code: `d${index + 1}`,
    cells: range(size).map((row) => row * size + (direction === 'falling' ? row : size - 1 - row)),
  }
}

const KEYS = { falling: 'diagonal-', rising: 'diagonal+' } as const
const SLOPES = { falling: '-1', rising: '1' } as const

const exchange: Exchange<Diagonal> = {
  names: [
    {
      pattern: /^(anti|main|positive|negative|both)diagonal|^diagonal(?!s?$)/,
      name: 'diagonals',
      example: BOTH_DIAGONALS,
      fewest: 2,
    },
    { pattern: /^diag(onal)?s?$/, name: 'diagonals', example: BOTH_DIAGONALS },
  ],
  fpuzzles: {
    read: (source) => BOTH_DIAGONALS.filter(({ direction }) => source.flag(KEYS[direction])),
    write: (rules) => rules.map(({ direction }) => [KEYS[direction]]),
  },
  iss: {
    read: {
      Diagonal: (args) => [
        BOTH_DIAGONALS.find(({ direction }) => SLOPES[direction] === String(args.words)) ??
          args.refuse('should have the direction 1 or -1'),
      ],
    },
    write: (rules) =>
      rules.map(({ direction }) => ({ type: 'Diagonal', before: [SLOPES[direction]] })),
  },
}

export const diagonal: RegisteredRule<Diagonal> = {
  exchange,
  schema: v.object({ kind: v.literal('diagonal'), direction: v.picklist(DIRECTIONS) }),
  compile: (rules, { size }) => ({
    houses: directionsOf(rules).map((direction) => houseOf(size, direction)),
  }),
  forms: DIRECTIONS.map((direction) => ({
    id: `${direction}-diagonal`,
    label: direction === 'falling' ? 'Falling diagonal' : 'Rising diagonal',
    site: 'grid',
    make: () => ({ kind: 'diagonal', direction }),
  })),
  name: (rules) => (directionsOf(rules).length > 1 ? 'X' : 'Diagonal'),
  sentence(rules) {
    const [first, ...rest] = directionsOf(rules)
    return rest.length > 0
      ? 'Each of the two long diagonals holds every digit once.'
      : `The marked ${first} diagonal holds every digit once.`
  },
  shapes: (rules, { size }) =>
    directionsOf(rules).map((direction) => {
      const left = direction === 'falling' ? 0 : size
      return {
        kind: 'line',
        points: [
          [left, 0],
          [size - left, size],
        ],
      }
    }),
}
