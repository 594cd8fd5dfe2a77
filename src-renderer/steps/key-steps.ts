// What a path comes to once its basics are taken as read.
import { conclusionCode } from '../../src-shared/explain/conclusion'
import { isLemmaName } from '../../src-shared/model/lemma'
import { innerSteps, isKeyStep } from '../../src-shared/model/path'
import type { Position } from '../../src-shared/model/position'
import type { Step } from '../../src-shared/model/step'
import type { SymbolSet } from '../../src-shared/model/symbols'
import type { Truth } from '../../src-shared/model/vocabulary'

export function positionAfter(start: Position, steps: readonly Step[]): Position {
  const position = start.clone()
  for (const step of steps) position.apply(step)
  return position
}

/**
 * The index of the step that cracks the puzzle: the key step with the most digits placed before the
 * next one, its own included, and the later on a tie. With no key step it is the hardest.
 */
export function cruxOf(steps: readonly Step[]): number {
  let crux = -1
  let most = -1
  let placed = 0
  for (let index = steps.length - 1; index >= 0; index--) {
    placed += steps[index].place.length
    if (!isKeyStep(steps[index])) continue
    if (placed > most) [crux, most] = [index, placed]
    placed = 0
  }
  if (crux >= 0) return crux
  const peak = steps.reduce((high, { rating }) => Math.max(high, rating), 0)
  return steps.findIndex(({ rating }) => rating === peak)
}

/** `r4c3<>5`, `proves L1`, or `r4c3<>5, proves L1–L4`. */
export function resultOf(step: Step, size: number, symbols: SymbolSet): string {
  const { place, eliminate, proves = [] } = step
  const names = proves.map(({ name }) => name)
  const proved = names.length > 2 ? `${names[0]}–${names.at(-1)}` : names.join(' and ')
  return [conclusionCode({ place, eliminate }, size, symbols), proved && `proves ${proved}`]
    .filter(Boolean)
    .join(', ')
}

/** The names of the lemmas that a step cites, inside its cases too. */
export function lemmasCitedBy(step: Step): Set<Truth> {
  const failed = step.cases?.flatMap(({ fails }) => fails ?? []) ?? []
  const inner = innerSteps(step).flatMap((each) => [...lemmasCitedBy(each)])
  return new Set([...step.because, ...failed, ...inner].filter(isLemmaName))
}
