import { plainText, type Words } from '../words'
import type { Gloss, Piece } from './piece'
import { placeGloss } from './places'
import { TERMS } from './terms'

interface Use {
  readonly from: number
  readonly to: number
  readonly gloss: Gloss
}

/** Each term's first use, in reading order. Of two that overlap, the longer is meant. */
function firstUses(text: string): Use[] {
  const uses = TERMS.flatMap((term): Use[] => {
    const match = term.beside?.test(text) === false ? null : term.forms.exec(text)
    return match ? [{ from: match.index, to: match.index + match[0].length, gloss: term }] : []
  }).sort((a, b) => a.from - b.from || b.to - a.to)
  return uses.filter((use, i) => uses.slice(0, i).every(({ to }) => to <= use.from))
}

/** The words as they are, each a piece. */
export const unglossed = (words: Words): Piece[] =>
  words.map((word) => (typeof word === 'string' ? { text: word } : word))

/**
 * The words in pieces, with a gloss on the first use of each term, and on the first name of a cell,
 * a box and a cage. What the `earlier` words have explained is not marked again.
 */
export function glossed(words: Words, earlier: Words = []): Piece[] {
  const told = new Set<string>()
  mark(earlier, told)
  return mark(words, told)
}

function mark(words: Words, told: Set<string>): Piece[] {
  const text = plainText(words)
  const uses = firstUses(text)
  const isNew = (title: string): boolean => !told.has(title) && Boolean(told.add(title))
  const pieces: Piece[] = []
  let at = 0
  const addText = (to: number, gloss?: Gloss): void => {
    if (to > at) pieces.push({ text: text.slice(at, to), gloss })
    at = to
  }
  let end = 0
  for (const [i, word] of words.entries()) {
    end += typeof word === 'string' ? word.length : word.text.length
    // A term may run across strings, so they wait for the next mention.
    if (typeof word === 'string' && typeof words[i + 1] === 'string') continue
    const within = uses.filter(({ from }) => from >= at && from < end)
    if (typeof word === 'string') {
      for (const { from, to, gloss } of within) {
        // `boxes 2 and 3`: the number that follows has more to say.
        const isNumbered = gloss.title === 'Box' && to + 1 === end
        if (to > end || isNumbered || !isNew(gloss.title)) continue
        addText(from)
        addText(to, gloss)
      }
      addText(end)
    } else {
      const place = placeGloss(word, text.slice(Math.max(0, at - 'boxes '.length), at))
      const gloss = place ?? within.at(0)?.gloss
      pieces.push(gloss && isNew(place?.kind ?? gloss.title) ? { ...word, gloss } : word)
      at = end
    }
  }
  return pieces
}
