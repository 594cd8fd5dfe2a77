import { type Nudge, nudgeToward } from '../../src-shared/explain/nudge'
import { markCount, type Judgement, type Practice } from '../../src-shared/guide/exercise'
import { needsNoMarks } from '../../src-shared/guide/presentation'
import {
  afterMiss,
  afterPosition,
  afterSuccess,
  goalFor,
  type LessonRecord,
} from '../../src-shared/guide/progress'
import { isSame } from '../../src-shared/model/candidate'
import { Position } from '../../src-shared/model/position'
import type { Conclusions, Step } from '../../src-shared/model/step'
import type { Candidate } from '../../src-shared/model/vocabulary'
import { Answer } from '../services/answer.svelte'
import { techniqueInfo } from '../services/catalogue'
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

/** A learner's work on one practice position. It is kept in their progress, with how it went. */
export class Attempt {
  readonly position: Position
  /** It is shown without candidates, and the learner writes digits in. */
  readonly isUnmarked: boolean
  marks: Conclusions = $state.raw(NO_MARKS)
  /** The pattern's own candidates, once the learner has pointed them out. */
  pattern: readonly Candidate[] = $state.raw([])
  tool: Tool
  help: HelpStage = $state('none')
  readonly judgement: Answer<Judgement> = new Answer()

  constructor(readonly practice: Practice) {
    this.position = Position.of(practice.puzzle)
    this.isUnmarked = needsNoMarks(practice.step.technique)
    this.tool = $state(practice.step.place.length > 0 ? 'place' : 'eliminate')
    const { work } = guide.recordOf(practice.step.technique)
    if (!work) return
    const { place, eliminate } = work.marks
    this.marks = { place: this.markable(place), eliminate: this.markable(eliminate) }
    this.help = work.help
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
    const chosen = this.markable(wanted)
    if (this.step || chosen.length === 0) return
    const isChosen = (mark: Candidate): boolean => chosen.some((each) => isSame(each, mark))
    const isUndoing = this.marks[tool].filter(isChosen).length === chosen.length
    // A cell takes one digit, so a new placement pushes out the old.
    const isRival = ([cell]: Candidate): boolean =>
      tool === 'place' && chosen.some((each) => each[0] === cell)
    this.keep((mark, kind) => !isChosen(mark) && !(kind === 'place' && isRival(mark)))
    if (!isUndoing) this.marks = { ...this.marks, [tool]: [...this.marks[tool], ...chosen] }
    this.saveWork()
  }

  /** Takes back the marks that fail a test. */
  keep(test: (mark: Candidate, kind: Tool) => boolean): void {
    if (this.step) return
    this.judgement.clear()
    this.sift(test)
    this.saveWork()
  }

  askForHelp(): void {
    if (this.step) return
    this.help = NEXT_HELP[this.help]
    if (this.help !== 'answer') return this.saveWork()
    this.note((record) => afterMiss(record, Date.now()))
    this.leave()
  }

  /** Lets the next position take this one's place. */
  leave(): void {
    this.note((record) => afterPosition(record, this.practice.turn))
  }

  check(): void {
    if (!this.canCheck) return
    const { puzzle, step } = this.practice
    const request = { puzzle, technique: step.technique, marks: this.marks }
    this.judgement.ask(async (signal) => {
      const judgement = await runJob('judge', request, signal)
      if (this.help !== 'answer' && !signal.aborted) this.respondTo(judgement)
      return judgement
    })
  }

  /** Being right so far is no miss. A miss that has no reason to show brings the next help, short of the answer. */
  private respondTo(judgement: Judgement): void {
    if (judgement.kind === 'incomplete') return
    if (judgement.kind === 'right') {
      const goal = goalFor(techniqueInfo(this.practice.step.technique)?.rating ?? 0)
      this.note((record) => afterSuccess(record, Date.now(), goal))
      return this.leave()
    }
    if (judgement.kind === 'pattern') {
      this.pattern = judgement.candidates
      this.sift((mark) => !this.pattern.some((each) => isSame(each, mark)))
    } else {
      this.note((record) => afterMiss(record, Date.now()))
      if (judgement.kind !== 'clash' && this.help !== 'where') this.help = NEXT_HELP[this.help]
    }
    this.saveWork()
  }

  /** Refusing a digit that is no candidate would give away the marks that are not shown. */
  private markable(wanted: readonly Candidate[]): Candidate[] {
    const { position, isUnmarked } = this
    return wanted.filter(([cell, digit]) =>
      isUnmarked
        ? position.digits[cell] === 0 && digit <= position.size
        : position.has(cell, digit),
    )
  }

  private sift(test: (mark: Candidate, kind: Tool) => boolean): void {
    this.marks = {
      place: this.marks.place.filter((mark) => test(mark, 'place')),
      eliminate: this.marks.eliminate.filter((mark) => test(mark, 'eliminate')),
    }
  }

  private saveWork(): void {
    const { marks, help } = this
    if (help !== 'answer') this.note((record) => ({ ...record, work: { marks, help } }))
  }

  private note(change: (record: LessonRecord) => LessonRecord): void {
    guide.change(this.practice.step.technique, change)
  }
}
