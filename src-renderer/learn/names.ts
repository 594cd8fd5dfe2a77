import type { LessonId } from '../../src-shared/guide/course'
import { INTRODUCTIONS } from '../../src-shared/guide/introductions'
import { techniqueName } from '../services/catalogue'

export const lessonName = (id: LessonId): string => INTRODUCTIONS.get(id)?.name ?? techniqueName(id)
