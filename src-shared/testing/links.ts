import { expect } from 'vitest'
import { explain } from '../explain/explain'
import type { Explanation } from '../explain/explanation'
import type { Shape } from '../explain/shapes'
import { plainText } from '../explain/words'
import type { Technique } from '../logic/technique'
import { type BoxShape, range } from '../model/geometry'
import { Position } from '../model/position'
import type { Puzzle } from '../model/puzzle'
import type { Step } from '../model/step'
import { candidatesOf, parseTruth } from '../model/truth'
import type { Candidate } from '../model/vocabulary'
import { killerOf } from './killers'
import type { Sample } from './puzzles'
import { expectTrueTo, stepsIn } from './steps'

/**
 * An empty 9x9 with the notes that `killerOf` reads, and one more kind: `5r1@28` says that row 1 has
 * a 5 only in its second and eighth cells.
 */
export function linksPuzzle(notes: string): Puzzle {
  const words = notes.split(' ')
  const puzzle = killerOf(words.filter((note) => !note.includes('@')).join(' '))
  const position = Position.of(puzzle)
  for (const [text, slots] of words.filter((w) => w.includes('@')).map((w) => w.split('@'))) {
    const truth = parseTruth(position, text)
    if (truth?.kind !== 'house') throw new Error(`${text} is not a digit in a house`)
    for (const [cell, digit] of candidatesOf(position, truth)) {
      if (!slots.includes(`${truth.house.cells.indexOf(cell) + 1}`)) position.eliminate(cell, digit)
    }
  }
  return position.toPuzzle(puzzle)
}

/** A technique's first step in a grid of notes, as a person gets it. */
export function firstStepIn(
  notes: string,
  technique: Technique,
): { step: Step; text: string; lines: string[] } & Explanation {
  const puzzle = linksPuzzle(notes)
  const [step] = stepsIn(puzzle, technique, {}, 1)
  const explanation = explain(step, Position.of(puzzle))
  const lines = explanation.argument?.().map(({ words }) => plainText(words)) ?? []
  return { ...explanation, step, text: plainText(explanation.words), lines }
}

function drawnCandidates(shape: Shape): readonly Candidate[] {
  if (shape.kind === 'candidate') return [shape.at]
  if (shape.kind === 'link') return [...shape.from, ...shape.to]
  return shape.kind === 'group' ? shape.cells.map((cell) => [cell, shape.digit]) : []
}

/**
 * Steps from seeded samples, until there are a few. Each passes the checker, agrees with the solution,
 * and is worded and drawn on candidates that exist. A 4x4 has room for few patterns, so it may take
 * many samples.
 */
export function soundSteps(
  technique: Technique,
  box: BoxShape,
  sampleOf: (box: BoxShape, seed: number) => Sample,
): (Sample & { step: Step })[] {
  const found: (Sample & { step: Step })[] = []
  for (const seed of range(400)) {
    const { puzzle, solution } = sampleOf(box, seed)
    const position = Position.of(puzzle)
    for (const step of stepsIn(puzzle, technique, {}, 12)) {
      expectTrueTo(solution, step)
      const { words, shapes, argument } = explain(step, position)
      const lines = [{ words, shapes, focus: [] }, ...(argument?.() ?? [])]
      const drawn = lines.flatMap((line) => [...line.shapes, ...(line.focus ?? [])])
      expect(drawn.flatMap(drawnCandidates).filter((at) => !position.has(...at))).toEqual([])
      const text = lines.map((line) => plainText(line.words)).join(' ')
      expect(text).not.toMatch(/undefined|NaN| {2}| [,.]/)
      found.push({ puzzle, solution, step })
    }
    if (found.length >= 10) break
  }
  expect(found.length, `${technique.id} fires`).toBeGreaterThan(0)
  return found
}

/** Makes each sample once for all the techniques that are tried on it. */
export function remembered(
  sampleOf: (box: BoxShape, seed: number) => Sample,
): (box: BoxShape, seed: number) => Sample {
  const known = new Map<string, Sample>()
  return (box, seed) => {
    const sample = known.get(`${box}/${seed}`) ?? sampleOf(box, seed)
    known.set(`${box}/${seed}`, sample)
    return sample
  }
}
