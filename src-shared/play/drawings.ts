import type { Argument } from '../model/argument'

interface KeptDrawing {
  readonly name: string
  readonly argument: Argument
}

/** A player's own chains and patterns. No verdict is kept, as it changes with the position. */
export interface Drawings {
  readonly inHand: Argument
  /** The chain while a pattern is in hand, and the other way round. */
  readonly waiting: Argument
  readonly kept: readonly KeptDrawing[]
}

export const NO_CHAIN: Argument = { kind: 'chain', nodes: [] }
export const NO_PATTERN: Argument = { kind: 'pattern', cells: [], houses: [], digits: [] }
export const NO_DRAWINGS: Drawings = { inHand: NO_CHAIN, waiting: NO_PATTERN, kept: [] }

export function isBlank(argument: Argument): boolean {
  if (argument.kind === 'chain') return argument.nodes.length === 0
  if (argument.kind === 'text') return argument.text.trim() === ''
  return argument.cells.length + argument.houses.length + argument.digits.length === 0
}

/** Equal for arguments that are the same. */
export const argumentKey = (argument: Argument): string =>
  JSON.stringify(argument, ['kind', 'nodes', 'text', 'cells', 'houses', 'digits'])

export const argumentsIn = ({ inHand, waiting, kept }: Drawings): Argument[] => [
  inHand,
  waiting,
  ...kept.map(({ argument }) => argument),
]

/** With those of an earlier game that it lacks, among the kept ones. */
export function withEarlier(drawings: Drawings, earlier: Drawings): Drawings {
  const known = new Set(argumentsIn(drawings).map(argumentKey))
  const unnamed = [earlier.inHand, earlier.waiting].filter((argument) => !isBlank(argument))
  const lacking = [
    ...earlier.kept,
    ...unnamed.map((argument) => ({ name: 'Your earlier drawing', argument })),
  ].filter(({ argument }) => !known.has(argumentKey(argument)) && known.add(argumentKey(argument)))
  return { ...drawings, kept: [...lacking, ...drawings.kept] }
}
