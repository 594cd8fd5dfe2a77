import { describe, expect, it } from 'vitest'
import { explain } from '../explain/explain'
import { cellsIn } from '../explain/glossary/codes'
import type { Shape } from '../explain/shapes'
import { plainText } from '../explain/words'
import { TEACHING_LADDER } from '../logic/ladders/teaching'
import type { Technique } from '../logic/technique'
import { range } from '../model/geometry'
import { classicLayout } from '../model/layout'
import { Position } from '../model/position'
import type { Puzzle } from '../model/puzzle'
import type { Step } from '../model/step'
import type { TechniqueId } from '../model/technique'
import type { Candidate, Cell } from '../model/vocabulary'
import { BOXES, named, randomMarks } from './puzzles'
import { expectTrueTo, stepsIn, textOf } from './steps'

/** The cells of `r14c2,r9c9` on a 9x9 grid. */
export const cellsOf = (code: string): Cell[] => cellsIn(code, 9)

/**
 * An open 9x9 grid narrowed by notes. `r1c25=12`: those cells hold only 1 and 2. `5r2=r2c38`: row 2
 * has a 5 only there. `r1c1:5` is a given, and `r1c1+5` a digit that the player entered.
 */
export function marked(notes: string): Puzzle {
  const { cellCount, rows, columns, boxes } = classicLayout([3, 3]).geometry
  const [givens, values] = [0, 1].map(() => range(cellCount).fill(0))
  const candidates = range(cellCount).map(() => range(10).slice(1))
  for (const note of notes.split(' ')) {
    const [subject, sign, object] = note.split(/([=:+])/)
    if (subject.startsWith('r')) {
      for (const cell of cellsOf(subject)) {
        if (sign === '=') candidates[cell] = [...object].map(Number)
        else (sign === ':' ? givens : values)[cell] = +object
      }
      continue
    }
    const [digit, kind, number] = subject
    for (const cell of (kind === 'r' ? rows : kind === 'c' ? columns : boxes)[+number - 1].cells) {
      if (cellsOf(object).includes(cell)) continue
      candidates[cell] = candidates[cell].filter((each) => each !== +digit)
    }
  }
  return { size: 9, box: [3, 3], givens, values, candidates }
}

export function techniqueOf(id: TechniqueId): Technique {
  const technique = TEACHING_LADDER.find((each) => each.id === id)
  if (!technique) throw new Error(`No technique is called ${id}.`)
  return technique
}

/** The technique's checked steps, in a puzzle or in the notes for one. */
export const stepsOf = (id: TechniqueId, source: string | Puzzle): Step[] =>
  stepsIn(typeof source === 'string' ? marked(source) : source, techniqueOf(id), {
    unique: 'givens',
  })

interface ExpectedStep {
  readonly id: TechniqueId
  /** Notes for `marked`, or a puzzle. */
  readonly in: string | Puzzle
  /** The conclusions of the first step, as in its notation. */
  readonly gives: string
  readonly because: string
  readonly rating?: number
  readonly words?: string
}

export function itFinds(examples: readonly ExpectedStep[]): void {
  it.each(examples)('$id gives $gives', ({ id, in: source, gives, because, rating, words }) => {
    const puzzle = typeof source === 'string' ? marked(source) : source
    const [step] = stepsOf(id, puzzle)
    expect(step).toBeDefined()
    expect(explain(step, Position.of(puzzle)).notation.split(' => ').at(-1)).toBe(gives)
    expect(step.because.toSorted().join(' ')).toBe(because)
    if (rating) expect(step.rating).toBe(rating)
    if (words) expect(textOf(step, puzzle)).toBe(words)
    expectWellDrawn(step, puzzle)
  })
}

export function itIgnores(
  cases: readonly (readonly [id: TechniqueId, why: string, source: string | Puzzle])[],
): void {
  it.each(cases)('%s does not fire where %s', (id, _, source) => {
    expect(stepsOf(id, source)).toEqual([])
  })
}

const candidatesIn = (shape: Shape): readonly Candidate[] =>
  shape.kind === 'candidate'
    ? [shape.at]
    : shape.kind === 'link'
      ? [...shape.from, ...shape.to]
      : []

/** The picture marks only real candidates, and no sentence has a hole in it. */
export function expectWellDrawn(step: Step, puzzle: Puzzle): void {
  const position = Position.of(puzzle)
  const { words, shapes, argument } = explain(step, position)
  const lines = [{ words, shapes }, ...(argument?.() ?? [])]
  const drawn = lines.flatMap((line) => line.shapes.flatMap(candidatesIn))
  const absent = drawn.filter((candidate) => !position.has(...candidate))
  expect(named(puzzle.size, absent)).toEqual([])
  for (const line of lines) {
    expect(plainText(line.words)).not.toMatch(/undefined|NaN| {2}| [,.]|[^.]$/)
  }
}

const SEEDS = 60
const LEAST_STEPS = 4

/** Each technique fires at every size from its `least`, and its steps agree with the solution. */
export function itHoldsAtEverySize(least: Readonly<Record<TechniqueId, number>>): void {
  describe.each(BOXES)('with boxes of %i by %i', (rows, columns) => {
    const samples: ReturnType<typeof randomMarks>[] = []
    const ids = Object.keys(least).filter((id) => least[id] <= rows * columns)
    it.each(ids)('%s is sound', (id) => {
      let count = 0
      for (let seed = 0; seed < SEEDS && count < LEAST_STEPS; seed++) {
        const { puzzle, solution } = (samples[seed] ??= randomMarks([rows, columns], seed))
        for (const step of stepsIn(puzzle, techniqueOf(id), {}, LEAST_STEPS * 2)) {
          expectTrueTo(solution, step)
          expectWellDrawn(step, puzzle)
          count++
        }
      }
      expect(count).toBeGreaterThan(0)
    })
  })
}
