import { explain } from '../../src-shared/explain/explain'
import type { Explanation } from '../../src-shared/explain/explanation'
import { statement } from '../../src-shared/explain/lemmas'
import { Phrases } from '../../src-shared/explain/phrases'
import { capital, type Words } from '../../src-shared/explain/words'
import { isKeyStep } from '../../src-shared/model/path'
import { Position } from '../../src-shared/model/position'
import type { Puzzle } from '../../src-shared/model/puzzle'
import type { Step } from '../../src-shared/model/step'
import type { SymbolSet } from '../../src-shared/model/symbols'
import type { Outcome } from '../../src-shared/model/verdict'
import type { Truth } from '../../src-shared/model/vocabulary'

export interface KeyStep {
  readonly step: Step
  /** The position before it. */
  readonly position: Position
  readonly explanation: Explanation
  /** What it proves, in words. */
  readonly lemmas: readonly { readonly name: Truth; readonly words: Words }[]
  /** Those that follow it, up to the next key step. */
  readonly basics: readonly Step[]
}

/** A path as it is posted or printed. */
export interface WorkedSolution {
  readonly puzzle: Puzzle
  readonly symbols: SymbolSet
  /** The basics before the first key step. */
  readonly opening: readonly Step[]
  readonly keySteps: readonly KeyStep[]
  readonly end: Position
  readonly outcome: Outcome
}

export function workedSolution(
  puzzle: Puzzle,
  steps: readonly Step[],
  outcome: Outcome,
  symbols: SymbolSet,
): WorkedSolution {
  const end = Position.of(puzzle)
  const opening: Step[] = []
  const keySteps: KeyStep[] = []
  let basics = opening
  for (const step of steps) {
    if (isKeyStep(step)) {
      const position = end.clone()
      basics = []
      const lemmas = (step.proves ?? []).map((lemma) => ({
        name: lemma.name,
        words: capital(statement(lemma, new Phrases(position, symbols))),
      }))
      keySteps.push({
        step,
        position,
        explanation: explain(step, position, symbols),
        lemmas,
        basics,
      })
    } else basics.push(step)
    end.apply(step)
  }
  return { puzzle, symbols, opening, keySteps, end, outcome }
}
