import type { LessonId } from '../../src-shared/guide/course'
import { guide } from '../services/guide.svelte'

/** The button that was pressed may go, and the keyboard should not lose its place. */
export function takeLostFocus(button: HTMLElement): void {
  if (document.activeElement === document.body) button.focus()
}

/** Lets go of the focus, so that the lesson's main button takes it and Enter does not skip the lesson. */
export function goOnTo(lesson: LessonId): void {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur()
  guide.open(lesson)
}
