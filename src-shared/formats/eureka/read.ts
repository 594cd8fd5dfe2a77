// Reads an argument as the app prints it and as forums spell it. See docs/notation.md.

import { MAX_ARGUMENT_LENGTH } from '../../model/argument'
import type { Geometry } from '../../model/geometry'
import type { SymbolSet } from '../../model/symbols'
import type { Misreading, Span, Written } from '../../model/written'
import { hasCases, readCases } from './cases'
import { readChain } from './chain'
import { readClaims } from './claims'
import { isPattern, readPattern } from './pattern'
import { CELL_LIST, CELLS, Scanner, type Source, Unreadable } from './scanner'

/** A forum's tags, and characters that take no room. */
const DECORATION = /\[\/?(?:code|b|i)\]|[`\u200b-\u200d\u2060\ufeff]/gi
/** A step's number, and then a technique's name. */
const NUMBER = /^\d{1,3}[.)]\s/
const LABEL = new RegExp(
  String.raw`^(?!BUG\+?\d*:|Kraken|[^:]*${CELLS})[\w(][\w ()+/.'-]{0,60}:`,
  'i',
)
const BARE_CLAIM = new RegExp(
  String.raw`^\s*(?:${CELL_LIST}(?:\s*(?:<>|!=|≠)|=\w{1,2}\s*(?:$|[,;]))[^\n]*|[-+]\s*\d+\s*${CELL_LIST}\s*)$`,
)
const NICE_LOOP = new RegExp(String.raw`${CELLS}\]?\s*([=-])\d+\1\s*\[?${CELLS}`)
const THEREFORE = /={1,2}>|[⇒⟹∴]/
const ARROW = /-{1,2}>|→/
/** What a post says comes next: singles, or basics, to the end. */
const ENDING = /(?:\b(?:s|st|bt|b|lcls|lclst|lcs)te\b[^]*|[.;,]\s*)$/i

export function parseArgument(
  written: string,
  geometry: Geometry,
  symbols: SymbolSet,
): Written | Misreading {
  if (written.length > MAX_ARGUMENT_LENGTH) {
    const message = `An argument can have at most ${MAX_ARGUMENT_LENGTH} characters.`
    return { message, span: [MAX_ARGUMENT_LENGTH, written.length], link: 1 }
  }
  // Blanks of the same length keep every place in the text as it was.
  const text = written.replace(DECORATION, ({ length }) => ' '.repeat(length))
  try {
    return read({ text, geometry, symbols, links: 0 })
  } catch (error) {
    if (error instanceof Unreadable) return error.misreading
    throw error
  }
}

function read(source: Source): Written {
  const whole = new Scanner(source, [0, source.text.length])
  whole.take(NUMBER)
  whole.take(LABEL)
  const { at, rest, end } = whole
  const arrow = THEREFORE.exec(rest) ?? (hasCases(rest) ? null : ARROW.exec(rest))
  const text = rest.slice(0, (arrow ?? ENDING.exec(rest))?.index)
  const bodySpan: Span = [at, at + withoutPunctuation(text).length]
  const scanner = new Scanner(source, bodySpan)
  if (NICE_LOOP.test(text))
    whole.refuse('This looks like Nice Loop notation. Write it in Eureka: (5)r1c2 = (5)r1c8.')
  if (BARE_CLAIM.test(text) || (arrow && scanner.isDone))
    whole.refuse('This is only a conclusion. Put the reasoning for it first, and then “=>”.')
  const body: Written['body'] = hasCases(text)
    ? readCases(source, bodySpan)
    : isPattern(text)
      ? readPattern(scanner)
      : readChain(scanner, arrow !== null)
  if (!arrow) return { body }
  source.links++
  const span: Span = [at + arrow.index + arrow[0].length, end]
  return { body, claims: { ...readClaims(new Scanner(source, span)), span } }
}

function withoutPunctuation(text: string): string {
  let { length } = text
  while (length > 0 && /[\s.;,]/.test(text[length - 1])) length--
  return text.slice(0, length)
}
