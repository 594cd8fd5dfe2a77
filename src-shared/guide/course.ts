// The order in which the lessons are taught. It follows the teaching ladder, but keeps a family
// together, and puts a plain pattern before the ones that build on it.
import { definitionOf, RULE_KINDS, type RuleKind } from '../model/rules'
import type { TechniqueId } from '../model/technique'

/** A technique's id, or an introduction's. */
export type LessonId = string

interface Chapter {
  readonly title: string
  readonly lessons: readonly LessonId[]
}

export interface Course {
  readonly name: string
  readonly chapters: readonly Chapter[]
}

const chapter = (title: string, ids: string): Chapter => ({
  title,
  lessons: ids.trim().split(/\s+/),
})

const CLASSIC: readonly Chapter[] = [
  chapter('First steps', 'how-to-play full-house hidden-single naked-single'),
  chapter('Locked candidates', 'pointing claiming'),
  chapter('Pairs and triples', 'naked-pair hidden-pair naked-triple hidden-triple'),
  chapter('First fish', 'x-wing swordfish finned-x-wing sashimi-x-wing'),
  chapter('Single-digit patterns', 'skyscraper two-string-kite turbot-fish empty-rectangle'),
  chapter('Wings', 'xy-wing xyz-wing w-wing remote-pairs wxyz-wing'),
  chapter(
    'Uniqueness',
    `unique-rectangle-1 unique-rectangle-2 unique-rectangle-3 unique-rectangle-4
     unique-rectangle-5 unique-rectangle-6 hidden-rectangle avoidable-rectangle unique-loop
     bug-1 bug-2 bug-3 bug-4`,
  ),
  chapter(
    'Quads and larger fish',
    `naked-quad hidden-quad jellyfish finned-swordfish sashimi-swordfish finned-jellyfish
     sashimi-jellyfish`,
  ),
  chapter('Colouring', 'simple-colouring multi-colouring 3d-medusa'),
  chapter('Chains', 'x-chain xy-chain aic aic-loop grouped-aic grouped-aic-loop'),
  chapter(
    'Almost locked sets',
    `als-xz als-xy-wing als-chain sue-de-coq death-blossom aligned-pair-exclusion
     aligned-triple-exclusion als-aic als-aic-loop`,
  ),
  chapter('Rare patterns', 'franken-fish mutant-fish broken-wing bivalue-oddagon fireworks'),
  chapter(
    'Forcing chains and nets',
    `nishio cell-forcing-chain house-forcing-chain contradiction-forcing-chain dynamic-net
     dynamic-net-plus nested-net`,
  ),
  chapter('The hardest puzzles', 'sk-loop msls multi-fish tridagon'),
  chapter('Exocets', 'junior-exocet double-exocet senior-exocet exocet'),
]

const KILLER: readonly Chapter[] = [
  chapter(
    'One cage',
    'how-to-play-killer cage-last-cell cage-combinations cage-limits cage-permutations',
  ),
  chapter('Cages and houses', 'cage-hidden-single cage-pointing cage-claiming cage-subset'),
  chapter(
    'The rule of 45',
    'rule-of-45 extended-rule-of-45 innie-outie-pair innies-outies split-cage',
  ),
  chapter(
    'Cages together',
    'cell-blocks-combination cage-blocks-combination killer-pair killer-triple combined-cages',
  ),
  chapter(
    'Larger sums',
    'innie-outie-difference many-innies-outies hidden-cage large-innie-outie-difference',
  ),
]

/** The rules that have a chapter, in the order in which they are registered. */
export const RULES_TAUGHT: readonly RuleKind[] = RULE_KINDS.filter(
  (kind) => definitionOf(kind).lesson,
)

export const lessonOfRule = (kind: RuleKind): LessonId => `how-to-play-${kind}`

function chapterOf(kind: RuleKind): Chapter {
  const { lesson, deductions = [] } = definitionOf(kind)
  return {
    title: lesson?.name ?? kind,
    lessons: [lessonOfRule(kind), ...deductions.map(({ id }) => id)],
  }
}

const VARIANTS: readonly Chapter[] = [
  chapter('Other houses', 'how-to-play-variants common-peers law-of-leftovers'),
  ...RULES_TAUGHT.map(chapterOf),
  chapter('Any clue', 'clue-hidden-single clue-pointing common-exclusion clue-claiming clue-ways'),
  chapter('Clues together', 'cell-blocks-clue clue-blocks-clue digit-group-aic'),
  chapter(
    'Clues and the rule of 45',
    `clue-rule-of-45 clue-innies-outies combined-clues many-clue-innies-outies hidden-clue-cage`,
  ),
]

export const COURSES: readonly Course[] = [
  { name: 'Classic', chapters: CLASSIC },
  { name: 'Killer', chapters: KILLER },
  { name: 'Variants', chapters: VARIANTS },
]

export const lessonsOf = ({ chapters }: Course): LessonId[] =>
  chapters.flatMap(({ lessons }) => lessons)

export const ALL_LESSONS: readonly LessonId[] = COURSES.flatMap(lessonsOf)

/** The techniques that have a name on screen but no lesson of their own, and where each is taught. */
const TAUGHT_WITH: ReadonlyMap<TechniqueId, LessonId> = new Map([
  ['direct-pointing', 'pointing'],
  ['direct-claiming', 'claiming'],
  ['direct-hidden-pair', 'hidden-pair'],
  ['direct-hidden-triple', 'hidden-triple'],
  ['lemma', 'tridagon'],
])

/** The lesson that a technique's or a lesson's id leads to. */
export const lessonFor = (id: string): LessonId | undefined =>
  ALL_LESSONS.includes(id) ? id : TAUGHT_WITH.get(id)

export const otherNamesOf = (lesson: LessonId): TechniqueId[] =>
  [...TAUGHT_WITH.keys()].filter((id) => TAUGHT_WITH.get(id) === lesson)

interface CoursePlace {
  readonly course: Course
  readonly chapter: Chapter
  /** Undefined at the end of the course. */
  readonly next?: LessonId
}

export function placeInCourse(lesson: LessonId): CoursePlace {
  for (const course of COURSES) {
    const chapter = course.chapters.find(({ lessons }) => lessons.includes(lesson))
    const lessons = lessonsOf(course)
    if (chapter) return { course, chapter, next: lessons.at(lessons.indexOf(lesson) + 1) }
  }
  throw new Error(`No course has the lesson "${lesson}".`)
}
