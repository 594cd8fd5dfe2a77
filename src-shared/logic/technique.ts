import type { Pattern } from '../model/patterns'
import type { Position } from '../model/position'
import type { Step } from '../model/step'
import type { Premises, TechniqueInfo } from '../model/technique'
import type { Candidate } from '../model/vocabulary'

/** A step as a technique reports it. The rating defaults to the technique's own. */
export type Finding = Pick<Step, 'pattern' | 'because'> & Partial<Omit<Step, 'technique'>>

export interface Technique extends TechniqueInfo {
  /** Its search can come upon a pattern that has more truths than it needs. */
  readonly mayBeLoose?: true
  /** It is so hard to follow that even a pattern with spare truths is taken first. */
  readonly isLastResort?: true
  /** Every instance, lazily and simplest first, even where a simpler technique would fire too. */
  find(position: Position, premises: Premises): Iterable<Finding>
  /** A slower `find` whose steps are easier to follow, for the paths that people read. */
  readonly forReading?: Technique['find']
  /** The instances that remove one candidate, where they can be sought more cheaply than all. */
  aimAt?(position: Position, victim: Candidate): Iterable<Finding>
  /** Whether a step may bear this name. The checker proves its pattern, but knows no names. */
  readonly names: StepTest
}

export type StepTest = (step: Step, position: Position) => boolean

/** The steps whose pattern is of one kind, and passes a test. */
export const patternsOf =
  <Kind extends Pattern['kind']>(
    kind: Kind,
    test: (
      pattern: Extract<Pattern, { kind: Kind }>,
      position: Position,
      step: Step,
    ) => boolean = () => true,
  ): StepTest =>
  (step, position) =>
    step.pattern.kind === kind &&
    test(step.pattern as Extract<Pattern, { kind: Kind }>, position, step)

/** Techniques in the order in which they are tried. */
export type Ladder = readonly Technique[]

export function stepOf(technique: TechniqueInfo, finding: Finding): Step {
  return {
    technique: technique.id,
    ...finding,
    rating: finding.rating ?? technique.rating,
    place: finding.place ?? [],
    eliminate: finding.eliminate ?? [],
  }
}
