import { wholePath } from '../../../src-shared/analysis/paths'
import { review, reviewIn } from '../../../src-shared/analysis/review'
import { explain } from '../../../src-shared/explain/explain'
import { plainText } from '../../../src-shared/explain/words'
import { isKeyStep, lemmasCitedBy, type PathKind } from '../../../src-shared/model/path'
import { Position } from '../../../src-shared/model/position'
import type { Puzzle } from '../../../src-shared/model/puzzle'
import type { Step } from '../../../src-shared/model/step'
import { among } from '../../../src-shared/proof/argument/statement'
import { seeded } from '../../../src-shared/testing/puzzles'
import { type Check, type Finding, sample } from '../check'
import { corpusPuzzles } from '../puzzles'
import { isFalse } from '../runs'

/** These are no chains, and print a conclusion alone, or not all that they rest on. */
const UNREAD = /colouring|medusa|rule-of-45|law-of-leftovers|^lemma$/

/**
 * Reads each key step's notation back in its position, with no lemma given. Then it changes one numeral of
 * the argument, and holds whatever the checker still proves to the solution.
 */
function readBack(name: string, puzzles: readonly Puzzle[], kind: PathKind): Finding {
  const random = seeded(1)
  const misses: string[] = []
  const tally = { read: 0, named: 0, lemmas: 0, lost: 0, refused: 0, unsound: 0 }
  for (const puzzle of puzzles) {
    const { steps, grid } = wholePath(kind, puzzle)
    const position = Position.of(puzzle)
    const tryStep = (step: Step): void => {
      const here = position.toPuzzle(puzzle)
      const text = explain(step, position).notation
      const argument = { kind: 'text', text } as const
      const alone = review(here, argument)
      // A lemma that was proved part-way cannot always be proved again from a later position.
      const isLost = alone.fault && lemmasCitedBy(step).size > 0
      const { fault, place, eliminate, technique, words } = isLost
        ? reviewIn(position, argument, 'numbers', () => ({ unique: 'givens' }))
        : alone
      if (isLost) tally.lost++
      const isWhole = step.place.every(among(place)) && step.eliminate.every(among(eliminate))
      if (fault || !isWhole) misses.push(`${text}: ${plainText(words)}`)
      tally.read++
      if (technique === step.technique) tally.named++
      if (lemmasCitedBy(step).size > 0) tally.lemmas++

      const [body] = text.split(' => ')
      const numerals = [...body.matchAll(/\d/g)]
      const { index, 0: old } = numerals[random(numerals.length)]
      const slip = ((Number(old) + random(8)) % 9) + 1
      const altered = review(here, {
        kind: 'text',
        text: body.slice(0, index) + String(slip) + body.slice(index + 1),
      })
      if (altered.fault) tally.refused++
      if (isFalse(altered, grid)) tally.unsound++
    }
    for (const step of steps) {
      const concludes = step.place.length + step.eliminate.length > 0
      if (isKeyStep(step) && concludes && !UNREAD.test(step.technique)) tryStep(step)
      position.apply(step)
    }
  }
  const { read, named, lemmas, lost, refused, unsound } = tally
  return {
    name,
    passed: read > 0 && misses.length === 0 && unsound === 0,
    detail: [
      `${read - misses.length} of ${read} key steps read back, ${lemmas} with lemmas (${lost} only when given those), ${named} under their own name; ` +
        `with a numeral changed, ${refused} refused and ${unsound} unsound`,
      ...misses.slice(0, 5),
    ].join('\n  '),
  }
}

export const argumentChecks: Check = function* ({ full }) {
  const some = (file: string, count: number): Puzzle[] =>
    sample(corpusPuzzles(file), full ? count * 10 : count)
  yield readBack('every step, top1465', some('classic/top1465.txt', 40), 'every')
  yield readBack('short paths, top1465', some('classic/top1465.txt', 8), 'short')
  yield readBack('every step, forum-hardest', some('classic/forum-hardest-1106.txt', 3), 'every')
  yield readBack(
    'needed paths, forum-hardest',
    some('classic/forum-hardest-1106.txt', 20),
    'needed',
  )
  yield readBack('Killers', some('killer/assassins.ps.txt', 4), 'needed')
  yield readBack('16x16', some('sizes/Tarek16x16-BC5.txt', 1), 'needed')
}
