import { capitalised } from '../model/notation'
import type { Cell } from '../model/vocabulary'
import type { Role, Tint } from './shapes'

/** Words that name cells. They take their role's colour or tint, and light the cells on hover. */
export interface Mention {
  readonly text: string
  readonly cells: readonly Cell[]
  readonly role?: Role
  readonly tint?: Tint
}

export type Words = readonly (string | Mention)[]

export type Phrase = string | number | Mention | Words

function append(words: (string | Mention)[], phrase: Phrase): void {
  if (typeof phrase !== 'object') words.push(String(phrase))
  else if ('text' in phrase) words.push(phrase)
  else for (const word of phrase) words.push(word)
}

/** A template that keeps the mentions in it: say`${cell} is the last empty cell`. */
export function say(strings: TemplateStringsArray, ...phrases: Phrase[]): Words {
  const words: (string | Mention)[] = []
  for (let i = 0; i < strings.length; i++) {
    if (strings[i]) words.push(strings[i])
    if (i < phrases.length) append(words, phrases[i])
  }
  return words
}

/** `a`, `a and b`, `a, b and c`. */
export function list(phrases: readonly Phrase[], conjunction = 'and'): Words {
  const words: (string | Mention)[] = []
  for (let i = 0; i < phrases.length; i++) {
    if (i > 0) words.push(i < phrases.length - 1 ? ', ' : ` ${conjunction} `)
    append(words, phrases[i])
  }
  return words
}

export const joined = (parts: readonly Words[], separator: string): Words =>
  parts.flatMap((part, i) => (i > 0 ? [separator, ...part] : part))

/** A list whose items may hold an "and" of their own: `a and b, and c`. */
export function clauses(parts: readonly Words[], separator = ', '): Words {
  const last = parts.length - 1
  return joined(
    parts.map((part, i) => (i > 0 && i === last ? say`and ${part}` : part)),
    separator,
  )
}

/** Sentences one after another, without those that are empty. */
export const sentences = (...all: readonly Words[]): Words =>
  joined(
    all.filter((words) => words.length > 0),
    ' ',
  )

/** The words as the start of a sentence. A cell's name stays as it is. */
export function capital([first, ...rest]: Words): Words {
  return [
    typeof first === 'string' ? capitalised(first) : { ...first, text: capitalised(first.text) },
    ...rest,
  ]
}

/** The pronoun for some things just named. */
export const allOf = ({ length }: readonly unknown[]): string =>
  length === 1 ? 'it' : length === 2 ? 'both' : 'them all'

export const plainText = (words: Words): string =>
  words.map((word) => (typeof word === 'string' ? word : word.text)).join('')
