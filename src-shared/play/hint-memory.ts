import { isAmong } from '../model/candidate'
import type { Layout } from '../model/layout'
import { digitBit } from '../model/mask'
import type { Step } from '../model/step'
import type { Candidate, Cell, Mask } from '../model/vocabulary'
import type { PlayerMarks } from './game'
import type { Hint, HintRequest, StepHint } from './hint'

interface Shown {
  readonly eliminate: readonly Candidate[]
  /** For each cell, the digits whose marks could be a note of the step. */
  readonly concerns: readonly Mask[]
  /** How many moves stood at the time, and what they had written. */
  readonly cursor: number
  readonly marks: PlayerMarks
}

/** What hints have told a player, so that the next one goes on from there. */
export class HintMemory {
  private route: readonly Step[] = []
  /** The digits that the route was found among. With others there may be a better one. */
  private digits = ''
  private shown: Shown[] = []
  private readonly doubted = new Set<Cell>()

  constructor(private readonly layout: Layout) {}

  /** For a new request. An elimination is known once the player has seen it drawn, and then changed a note that it concerns. */
  recall({ values, corner, centre }: PlayerMarks): Pick<HintRequest, 'route' | 'known'> {
    const isNoted = ({ marks, concerns }: Shown): boolean =>
      marks.values.every((digit, cell) => !digit || digit === values[cell]) &&
      concerns.some(
        (mask, cell) =>
          mask & ((marks.corner[cell] ^ corner[cell]) | (marks.centre[cell] ^ centre[cell])),
      )
    const known = this.shown.filter(isNoted).flatMap(({ eliminate }) => eliminate)
    if (values.join() !== this.digits) this.route = []
    this.digits = values.join()
    return { route: this.route, known }
  }

  /** The hint as it is to be given: the marks of a cell are questioned only once. */
  give(hint: Hint): Hint {
    if (hint.kind === 'mistake') return hint
    if (hint.kind === 'step') this.route = hint.route
    const doubts = hint.doubts?.filter((cell) => !this.doubted.has(cell)) ?? []
    for (const cell of doubts) this.doubted.add(cell)
    return { ...hint, doubts }
  }

  /** For when a tool has failed on the marks, and the player needs to know which. */
  questionAgain(): void {
    this.doubted.clear()
  }

  /** What a step removes that an earlier hint has removed already. */
  removedBefore({ eliminate }: Step): Candidate[] {
    const earlier = this.shown.flatMap((each) => each.eliminate)
    return eliminate.filter((gone) => isAmong(gone, earlier))
  }

  noteShown({ step, asides, footprint }: StepHint, cursor: number, marks: PlayerMarks): void {
    const passed = asides.flatMap((aside) => (aside.kind === 'corners' ? aside.step.eliminate : []))
    const eliminate = [...passed, ...step.eliminate]
    const { peers, geometry } = this.layout
    const concerns = [...footprint]
    for (const [cell, digit] of eliminate) {
      concerns[cell] = geometry.allDigits
      // The digit's other places may be marked instead.
      for (const peer of peers[cell]) concerns[peer] |= digitBit(digit)
    }
    this.shown.push({ eliminate, concerns, cursor, marks })
  }

  /** Forgets what was shown once more than `cursor` moves stood. */
  goBackTo(cursor: number): void {
    this.shown = this.shown.filter((each) => each.cursor <= cursor)
  }

  forget(): void {
    this.route = []
    this.shown = []
    this.doubted.clear()
  }
}
