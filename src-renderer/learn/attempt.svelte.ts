import { type Nudge, nudgeToward } from '../../src-shared/explain/nudge'
import { markCount, type Judgement, type Practice } from '../../src-shared/guide/exercise'
import { needsNoMarks } from '../../src-shared/guide/presentation'
import { afterMiss, afterSuccess } from '../../src-shared/guide/progress'
import { isSame } from '../../src-shared/model/candidate'
import { Position } from '../../src-shared/model/position'
import type { Conclusions, Step } from '../../src-shared/model/step'
import type { Candidate } from '../../src-shared/model/vocabulary'
import { Answer } from '../services/answer.svelte'
import { guide } from '../services/guide.svelte'
import { runJob } from '../services/ipc'

export type Tool = 'place' | 'eliminate'

/** The stages of help: what the step concludes, where it lies, and the step itself. */
export type HelpStage = 'none' | 'what' | 'where' | 'answer'

const NEXT_HELP: Readonly<Record<HelpStage, HelpStage>> = {
  none: 'what',
  what: 'where',
  where: 'answer',
  answer: 'answer',
}

const NO_MARKS: Conclusions = { place: [], eliminate: [] }

/** A learner's work on one practice position. It notes in their progress how that went. */
export class Attempt {
  readonly position: Position
  /** It is shown without candidates, and the learner writes digits in. */
  readonly isUnmarked: boolean
  marks: Conclusions = $state.raw(NO_MARKS)
  tool: Tool
  help: HelpStage = $state('none')
  readonly judgement: Answer<Judgement> = new Answer()

  private constructor(readonly practice: Practice) {
    this.position = Position.of(practice.puzzle)
    this.isUnmarked = needsNoMarks(practice.step.technique)
    this.tool = $state(practice.step.place.length > 0 ? 'place' : 'eliminate')
  }

  /** From here on the position counts as seen. */
  static begin(practice: Practice): Attempt {
    guide.change(practice.step.technique, (record) => ({
      ...record,
      nextPosition: Math.max(record.nextPosition ?? 0, practice.turn + 1),
    }))
    return new Attempt(practice)
  }

  /** What the position's own step places, or else removes. */
  get concluded(): readonly Candidate[] {
    const { place, eliminate } = this.practice.step
    return place.length > 0 ? place : eliminate
  }

  get nudge(): Nudge | undefined {
    if (this.help !== 'where') return undefined
    return nudgeToward(this.practice.step, this.position, 'numbers')
  }

  /** The step to draw, once the learner has found one or has asked to see one. */
  get step(): Step | undefined {
    const { value } = this.judgement
    if (value?.kind === 'right') return value.step
    return this.help === 'answer' ? this.practice.step : undefined
  }

  get canCheck(): boolean {
    return !this.step && markCount(this.marks) > 0
  }

  /** Marks candidates, or unmarks them if all are marked already. */
  toggle(wanted: readonly Candidate[], tool = this.tool): void {
    // Refusing a digit that is no candidate would give away the marks that are not shown.
    const chosen = wanted.filter(([cell, digit]) =>
      this.isUnmarked ? !this.position.digits[cell] : this.position.has(cell, digit),
    )
    if (this.step || chosen.length === 0) return
    const isChosen = (mark: Candidate): boolean => chosen.some((each) => isSame(each, mark))
    const isUndoing = this.marks[tool].filter(isChosen).length === chosen.length
    // A cell takes one digit, so a new placement pushes out the old.
    const isRival = ([cell]: Candidate): boolean =>
      tool === 'place' && chosen.some((each) => each[0] === cell)
    this.keep((mark, kind) => !isChosen(mark) && !(kind === 'place' && isRival(mark)))
    if (!isUndoing) this.marks = { ...this.marks, [tool]: [...this.marks[tool], ...chosen] }
  }

  /** Takes back the marks that fail a test. */
  keep(test: (mark: Candidate, kind: Tool) => boolean): void {
    if (this.step) return
    this.judgement.clear()
    this.marks = {
      place: this.marks.place.filter((mark) => test(mark, 'place')),
      eliminate: this.marks.eliminate.filter((mark) => test(mark, 'eliminate')),
    }
  }

  askForHelp(): void {
    if (this.step) return
    this.help = NEXT_HELP[this.help]
    if (this.help === 'answer') this.note(afterMiss)
  }

  check(): void {
    if (!this.canCheck) return
    const { puzzle, step } = this.practice
    const request = { puzzle, technique: step.technique, marks: this.marks }
    this.judgement.ask(async (signal) => {
      const judgement = await runJob('judge', request, signal)
      if (this.help !== 'answer') this.respondTo(judgement)
      return judgement
    })
  }

  /** An answer that is right so far is no miss. A miss brings the next help, short of the answer. */
  private respondTo({ kind }: Judgement): void {
    if (kind === 'incomplete') return
    this.note(kind === 'right' ? afterSuccess : afterMiss)
    if (kind !== 'right' && this.help !== 'where') this.help = NEXT_HELP[this.help]
  }

  private note(outcome: typeof afterMiss): void {
    guide.change(this.practice.step.technique, (record) => outcome(record, Date.now()))
  }
}
