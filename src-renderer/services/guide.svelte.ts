import type { View } from '../../src-shared/commands'
import { ALL_LESSONS, lessonFor, type LessonId } from '../../src-shared/guide/course'
import type { LessonRecord, CourseProgress } from '../../src-shared/guide/progress'
import type { TechniqueId } from '../../src-shared/model/technique'
import { call } from './ipc'
import { notices } from './notices.svelte'
import { settings } from './settings.svelte'
import { workspace } from './workspace.svelte'

/** The learner's place and progress in the course. They outlive a visit to another view, and a restart. */
class Guide {
  /** The open lesson: a technique's, or an introduction. */
  lesson: LessonId = $state(ALL_LESSONS[0])
  /** The name that led here, which may be another than the lesson's own. */
  askedFor: TechniqueId | undefined = $state()
  /** The view whose step or hint led here, for as long as Learn is shown. */
  cameFrom: View | undefined = $state()
  isPractising = $state(false)
  /** Which example, page or practice position is shown. */
  turn = $state(0)
  records: CourseProgress['records'] = $state.raw({})
  /** Nothing is shown or saved until what was saved before has been read. */
  isReady = $state(false)
  private loading: Promise<void> | undefined

  /** Reads the saved progress, the first time that Learn is shown. A position answered since is not asked again. */
  resume(): void {
    if (this.isPractising) this.turn = this.recordOf(this.lesson).nextPosition ?? 0
    this.loading ??= this.load().catch(notices.problem)
  }

  /** Takes any technique's id, or a lesson's. */
  open(technique: TechniqueId): void {
    this.lesson = lessonFor(technique) ?? this.lesson
    this.askedFor = technique
    this.isPractising = false
    this.turn = 0
    this.save()
  }

  /** Goes to the position that waits. */
  practise(lesson: LessonId = this.lesson): void {
    this.lesson = lesson
    this.isPractising = true
    this.turn = this.recordOf(lesson).nextPosition ?? 0
    this.save()
  }

  recordOf(lesson: LessonId): LessonRecord {
    return this.records[lesson] ?? {}
  }

  change(lesson: LessonId, change: (record: LessonRecord) => LessonRecord): void {
    this.records = { ...this.records, [lesson]: change(this.recordOf(lesson)) }
    this.save()
  }

  private async load(): Promise<void> {
    const saved = await call('loadProgress')
    this.records = saved?.records ?? {}
    // A lesson that was asked for comes before the one that was left open.
    if (saved && !this.askedFor && ALL_LESSONS.includes(saved.lesson)) {
      if (saved.isPractising) this.practise(saved.lesson)
      else this.open(saved.lesson)
    }
    this.isReady = true
    if (this.askedFor && this.lesson !== saved?.lesson) this.save()
  }

  private save(): void {
    if (!this.isReady) return
    const { lesson, isPractising, records } = this
    call('saveProgress', { lesson, isPractising, records }).catch(notices.problem)
  }
}

export const guide: Guide = new Guide()

/** Shows the lesson that teaches a technique. The open puzzle stays as it is. */
export function openGuide(technique: TechniqueId): void {
  guide.open(technique)
  if (workspace.view !== 'learn') guide.cameFrom = workspace.view
  workspace.view = 'learn'
  settings.showSide = true
}
