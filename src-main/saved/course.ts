import type { CourseCalls } from '../../src-shared/contract/course'
import type { Handlers } from '../ipc/handlers'
import type { Store } from './store'

export function setUpCourse(saved: Store): Handlers<CourseCalls> {
  void saved
  return {}
}
