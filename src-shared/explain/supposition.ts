// A candidate that the player supposes, and all the singles that follow, whether or not they prove anything.
import type { Position } from '../model/position'
import type { Case, Step } from '../model/step'
import type { SymbolSet } from '../model/symbols'
import type { Truth } from '../model/vocabulary'
import { counted } from '../text'
import { explain } from './explain'
import type { Explanation } from './explanation'
import { netLines } from './families/nets/argument'
import { breach, supposed } from './families/nets/phrases'
import { brokenShapes } from './families/nets/picture'
import { traceOf } from './families/nets/trace'
import { Scene } from './scene'
import type { Shape } from './shapes'
import { plainText, say } from './words'

/** The words for nets want a step, so the case goes in one that concludes nothing. */
function sceneOf(position: Position, symbols: SymbolSet, cases: readonly Case[] = []): Scene {
  const step: Step = {
    technique: 'dynamic-net',
    rating: 0,
    pattern: { kind: 'net-contradiction' },
    because: [],
    place: [],
    eliminate: [],
    cases,
  }
  return new Scene(step, position, symbols, (inner, at) => explain(inner, at, symbols))
}

/** `row 3 has no place left for a 9`. */
export const breachIn = (position: Position, fails: Truth, symbols: SymbolSet): string =>
  plainText(breach(sceneOf(position, symbols), fails))

/** Its picture leaves the supposed digits to the caller, who draws them in their cells. */
export function explainSupposition(
  followed: Case,
  position: Position,
  symbols: SymbolSet,
): Explanation {
  const { assume, steps, fails } = followed
  const scene = sceneOf(position, symbols, [followed])
  const end = position.assuming(assume)
  for (const step of steps) end.apply(step)
  const cells = [...end.digits.keys()]
  const empty = cells.filter((cell) => !end.digits[cell])
  const effect: Shape = {
    kind: 'supposed',
    filled: cells.filter((cell) => end.digits[cell] !== position.digits[cell]),
    removed: position.candidatesIn(empty).filter((each) => !end.has(...each)),
  }
  const singles = steps.length > 0 && `That leads to ${counted(steps.length, 'single')}`
  const rest = end.isFull ? 'the grid is full, with no rule broken' : 'nothing breaks'
  const outcome = fails
    ? say`${singles ? `${singles}, and then` : 'Then'} ${breach(scene, fails)}.`
    : say`${singles || 'No single follows'}, and ${rest}.`
  return {
    words: say`Suppose ${supposed(scene, assume)}. ${outcome}`,
    notation: '',
    shapes: [effect, ...(fails ? brokenShapes(scene, fails) : [])],
    // A case that holds has no last line, as it agrees with no other.
    argument: () => netLines(scene, traceOf(scene.step, position)).slice(0, fails ? undefined : -1),
  }
}
