import { markCount, type Example, type Judgement } from '../../src-shared/guide/exercise'
import { isSame } from '../../src-shared/model/candidate'
import { Position } from '../../src-shared/model/position'
import type { Conclusions, Step } from '../../src-shared/model/step'
import type { Candidate } from '../../src-shared/model/vocabulary'
import { Answer } from '../services/answer.svelte'
import { runJob } from '../services/ipc'

export type Tool = 'place' | 'eliminate'

const NO_MARKS: Conclusions = { place: [], eliminate: [] }

/** A learner's work on one practice position. */
export class Attempt {
  readonly position: Position
  marks: Conclusions = $state.raw(NO_MARKS)
  tool: Tool
  help: 'none' | 'where' | 'answer' = $state('none')
  readonly judgement: Answer<Judgement> = new Answer()

  constructor(readonly example: Example) {
    this.position = Position.of(example.puzzle)
    this.tool = $state(example.step.place.length > 0 ? 'place' : 'eliminate')
  }

  /** The step to draw, once the learner has found one or has asked to see one. */
  get step(): Step | undefined {
    const { value } = this.judgement
    if (value?.kind === 'right') return value.step
    return this.help === 'answer' ? this.example.step : undefined
  }

  get canCheck(): boolean {
    return !this.step && markCount(this.marks) > 0
  }

  /** Marks candidates, or unmarks them if all are marked already. */
  toggle(wanted: readonly Candidate[], tool = this.tool): void {
    const chosen = wanted.filter((each) => this.position.has(...each))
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
    if (!this.step) this.help = this.help === 'none' ? 'where' : 'answer'
  }

  check(): void {
    if (!this.canCheck) return
    const { puzzle, step } = this.example
    const request = { puzzle, technique: step.technique, marks: this.marks }
    this.judgement.ask((signal) => runJob('judge', request, signal))
  }
}
