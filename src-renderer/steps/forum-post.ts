import { digitsCode } from '../../src-shared/explain/conclusion'
import { plainText } from '../../src-shared/explain/words'
import { plainestText } from '../../src-shared/formats/plainest'
import { makeFrame } from '../../src-shared/formats/writers/text'
import { oneLine } from '../../src-shared/formats/writers/writer'
import { digitsOf } from '../../src-shared/model/mask'
import type { Position } from '../../src-shared/model/position'
import type { Step } from '../../src-shared/model/step'
import type { TechniqueId } from '../../src-shared/model/technique'
import { namedNotation } from './named-notation'
import { basicsInWords, isCageBasic, isSingle } from './runs'
import type { WorkedSolution } from './worked-solution'

/** Forums keep the spaces only inside these tags. */
const code = (text: string): string => `[code]\n${text.trimEnd()}\n[/code]`

/** Singles to the end; locked candidates and locked sets to the end; or basics to the end. */
export function endingCode(basics: readonly Step[]): 'stte' | 'lclste' | 'btte' {
  if (basics.every(isSingle)) return 'stte'
  return basics.some(isCageBasic) ? 'btte' : 'lclste'
}

function marksOf({ digits, candidates, size }: Position, solution: WorkedSolution): string {
  const words = Array.from(candidates, (mask, cell) =>
    digitsCode(digits[cell] ? [digits[cell]] : digitsOf(mask), size, solution.symbols),
  )
  return makeFrame(solution.puzzle, words)
}

/** The puzzle, its marks after the opening basics, the numbered key steps, and how it ends. */
export function forumPost(solution: WorkedSolution, nameOf: (id: TechniqueId) => string): string {
  const { puzzle, opening, keySteps, outcome } = solution
  const isSolved = outcome.status === 'solved'
  const heading = [oneLine(puzzle.title), puzzle.author && `by ${oneLine(puzzle.author)}`]
  const start = keySteps.at(0)?.position ?? (isSolved ? undefined : solution.end)
  const marksHeading = opening.length > 0 ? 'After basics:' : 'Pencil marks:'

  const numbered = keySteps.map(({ step, explanation: { notation }, lemmas, basics }, index) => {
    const shown = notation.includes('\n') ? code(notation) : notation
    const isEnding = isSolved && index === keySteps.length - 1
    return [
      `${index + 1}. ${namedNotation(nameOf(step.technique), shown)}`,
      ...lemmas.map(({ name, words }) => `${name}: ${plainText(words)}.`),
      ...(basics.length === 0 || isEnding ? [] : [`Then ${basicsInWords(basics)}.`]),
    ].join('\n')
  })

  return [
    [heading.filter(Boolean).join(' '), code(plainestText(puzzle, false))].join('\n').trimStart(),
    ...(start ? [`${marksHeading}\n${code(marksOf(start, solution))}`] : []),
    ...numbered,
    isSolved ? endingCode(keySteps.at(-1)?.basics ?? opening) : (outcome.reason ?? 'Not solved.'),
  ].join('\n\n')
}
