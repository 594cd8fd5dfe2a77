import { MOST_COUNTED } from '../../src-shared/contract/setter'
import type { Puzzle } from '../../src-shared/model/puzzle'
import type { Survey, SurveyRequest } from '../../src-shared/model/setting'
import { Answer } from '../services/answer.svelte'
import { runJob } from '../services/ipc'
import { workspace } from '../services/workspace.svelte'

const FIRST_LIMIT = 10_000
const LIMIT_GROWTH = 100
/** Cancelling a running job costs a thread, so while surveys are slow, a pause in typing is awaited. */
const TYPING_PAUSE_MS = 250
const SLOW_MS = 600
/** A survey that nobody asked to go on stops after this long, rather than keep a core busy for hours. */
const UNATTENDED_MS = 30_000
/** The last answer stays up this long after an edit, so that a quick one replaces it with no blink. */
const LINGER_MS = 200

type Wants = Pick<SurveyRequest, 'wantsCandidates' | 'wantsSpare' | 'symmetry'>

/** The count, true candidates and spare clues of the grid on the board, as far as they are known. */
export class LiveSurvey {
  readonly answer: Answer<Survey> = new Answer()
  private request: SurveyRequest | undefined = $state.raw()
  private latest: { puzzle: Puzzle; survey: Survey } | undefined = $state.raw()
  private lingering: Survey | undefined = $state.raw()
  private lingerTimer: ReturnType<typeof setTimeout> | undefined
  private isSlow = false

  constructor() {
    workspace.onOpen(() => (this.latest = this.lingering = undefined))
  }

  /** For a moment after an edit it may be that of the grid before, but never of another puzzle. */
  get value(): Survey | undefined {
    return this.current ?? this.lingering
  }

  get isStopped(): boolean {
    return this.answer.state === 'cancelled' || this.answer.state === 'failed'
  }

  /** How far `countOn` has got, while it counts. */
  get counted(): number | undefined {
    const isCountingOn = this.request && this.request.limit > FIRST_LIMIT
    return isCountingOn ? this.current?.counted : undefined
  }

  /** The limit to which `countOn` would count, once the count has passed the last and can go higher. */
  get nextLimit(): number | undefined {
    const count = this.value?.count
    const hasPassed = count?.bound === 'more-than' && count.found === this.request?.limit
    return hasPassed && count.found < MOST_COUNTED ? count.found * LIMIT_GROWTH : undefined
  }

  private get current(): Survey | undefined {
    return this.latest?.puzzle === workspace.puzzle ? this.latest.survey : undefined
  }

  follow(puzzle: Puzzle, wants: Wants): void {
    const { request, latest } = this
    const isSame = puzzle === request?.puzzle
    if (!isSame) this.linger(latest?.puzzle === request?.puzzle ? latest?.survey : undefined)
    if (latest && wants.symmetry !== request?.symmetry)
      this.latest = { ...latest, survey: { ...latest.survey, spare: undefined } }
    this.ask(
      { puzzle, limit: isSame ? request.limit : FIRST_LIMIT, ...wants },
      this.isSlow && !isSame ? TYPING_PAUSE_MS : 0,
      UNATTENDED_MS,
    )
  }

  countOn(): void {
    if (this.request && this.nextLimit) this.ask({ ...this.request, limit: this.nextLimit })
  }

  /** After a cancel. What was decided is not searched for again. */
  resume(): void {
    if (this.request) this.ask(this.request)
  }

  private linger(survey: Survey | undefined): void {
    this.lingering = survey
    clearTimeout(this.lingerTimer)
    this.lingerTimer = setTimeout(() => (this.lingering = undefined), LINGER_MS)
  }

  private ask(request: SurveyRequest, delay = 0, longest?: number): void {
    this.request = request
    const known = this.current
    this.answer.ask(async (signal) => {
      if (delay > 0) await new Promise((resume) => setTimeout(resume, delay))
      signal.throwIfAborted()
      const show = (survey: Survey): void => void (this.latest = { puzzle: request.puzzle, survey })
      const timer = longest && setTimeout(() => signal.aborted || this.answer.cancel(), longest)
      const started = performance.now()
      try {
        const survey = await runJob('survey', { ...request, known }, signal, (reports) => {
          this.isSlow ||= performance.now() - started > SLOW_MS
          show(reports[reports.length - 1])
        })
        this.isSlow = performance.now() - started > SLOW_MS
        show(survey)
        return survey
      } finally {
        clearTimeout(timer)
      }
    })
  }
}
