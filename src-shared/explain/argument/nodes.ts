// The words and notation for the nodes of a player's argument.

import type { DrawnNode } from '../../model/argument'
import { ascending } from '../../model/geometry'
import type { Candidate } from '../../model/vocabulary'
import type { WrittenChain, WrittenNode } from '../../model/written'
import { optionsOf } from '../../proof/argument/statement'
import { chainCode, type Term } from '../eureka'
import { anyOf } from '../lemmas'
import type { Phrases } from '../phrases'
import type { Role } from '../shapes'
import { list, say, type Words } from '../words'

export const isSet = ({ digits, cells }: DrawnNode): boolean =>
  digits.length > 1 && cells.length > 1

export const candidatesOfNode = ({ parts }: WrittenNode, { position }: Phrases): Candidate[] =>
  parts.flatMap((part) => optionsOf(position, part))

/** `5 in r3c3`, `5 in r2c1 or r2c2`. */
export const candidateWords = (phrases: Phrases, [cell, digit]: Candidate, role?: Role): Words =>
  say`${phrases.digit(digit)} in ${phrases.cell(cell, role)}`

/** `r1c2 or r1c3 is 5`, `r1c2 and r1c3 hold 2 and 7`. */
export function affirmed({ parts }: WrittenNode, phrases: Phrases): Words {
  const options = parts.flatMap((part) => (isSet(part) ? [] : optionsOf(phrases.position, part)))
  const sets = parts.filter(isSet).map(({ cells, digits }) => {
    const only = digits.length > cells.length ? 'only ' : ''
    return say`${phrases.cells(cells, 'on')} hold ${only}${phrases.digits(ascending(digits))}`
  })
  return list([...sets, ...(options.length > 0 ? [anyOf(options, phrases, 'on')] : [])], 'or')
}

/** A node as the one part that it could have been drawn as. */
export function asDrawn({ parts, recalls }: WrittenNode): DrawnNode | undefined {
  if (recalls.length > 0 || parts.length === 0) return undefined
  if (parts.length === 1) return parts[0]
  const [digits, cells] = (['digits', 'cells'] as const).map((key) => [
    ...new Set(parts.flatMap((part) => part[key])),
  ])
  return isSet({ digits, cells }) ? undefined : { digits, cells }
}

/** A chain in the app's own spelling. `isDeadly` says which strong links rest on uniqueness. */
export function writtenChainCode(
  { nodes, signs, deadly }: WrittenChain,
  isDeadly: (link: number) => boolean,
  phrases: Phrases,
): string {
  const digitsOf = ({ digits, cells }: DrawnNode): string =>
    cells.length === 1
      ? digits.map((digit) => phrases.digit(digit)).join('|')
      : phrases.digitsCode(digits)
  const partCode = (part: DrawnNode): string =>
    `(${digitsOf(part)})${phrases.cellsCode(part.cells)}`
  const cellsKey = (node: WrittenNode): string | undefined => {
    const drawn = asDrawn(node)
    return drawn && phrases.cellsCode(drawn.cells)
  }
  // Nodes with the same cells share their brackets, and any number will do to say so.
  const keys = nodes.map(cellsKey)
  const termOf = (node: WrittenNode, i: number): Term => {
    const drawn = asDrawn(node)
    if (!drawn) return { code: node.parts.map(partCode).join('|') }
    return { code: partCode(drawn), cell: keys.indexOf(keys[i]) }
  }
  const isLoop =
    signs.length > 2 &&
    signs.at(-1) === 'weak' &&
    JSON.stringify(nodes[0].parts) === JSON.stringify(nodes[signs.length].parts)
  const signCode = (i: number): string =>
    signs[i] === 'weak' ? '-' : signs[i] === 'lemma' ? '=L1=' : isDeadly(i) ? '==' : '='
  const code = chainCode(
    nodes
      .slice(0, isLoop ? -1 : undefined)
      .flatMap((node, i) => [...(i > 0 ? [signCode(i - 1)] : []), termOf(node, i)]),
  )
  const name =
    typeof deadly === 'object' ? `UR${phrases.candidatesCode(deadly.pair, deadly.cells)}: ` : ''
  return `${name}${code}${isLoop ? ' - loop' : ''}`
}
