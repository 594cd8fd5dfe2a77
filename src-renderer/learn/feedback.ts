import { list, say, type Words } from '../../src-shared/explain/words'
import type { Judgement } from '../../src-shared/guide/exercise'
import { listOf, numberWord } from '../../src-shared/model/notation'
import type { Conclusions } from '../../src-shared/model/step'
import type { Candidate } from '../../src-shared/model/vocabulary'
import { named } from '../play/words'

/** The first help: which digits a step is about, and not where. */
export function clueTo({ place, eliminate }: Conclusions): string {
  const marks = place.length > 0 ? place : eliminate
  const digits = [...new Set(marks.map(([, digit]) => digit))].sort((a, b) => a - b)
  const cells = new Set(marks.map(([cell]) => cell)).size
  const where = `${numberWord(cells)} cell${cells > 1 ? 's' : ''}`
  return place.length > 0
    ? `Here it places ${listOf(digits)} in ${where}.`
    : `Here it removes ${listOf(digits)} from ${where}.`
}

/** What to tell a learner about their marks. It names what is wrong, and only counts what is missing. */
export function feedbackOn(judgement: Judgement, technique: string, size: number): Words {
  const the = (marks: readonly Candidate[]): Words => named(marks, size, 'numbers')

  switch (judgement.kind) {
    case 'right':
      return ['That is right.']
    case 'false': {
      const { place, eliminate } = judgement.marks
      if (place.length > 0) return say`Not so: the solution does not have ${the(place)}.`
      return say`Not so: the solution needs ${the(eliminate)}.`
    }
    case 'unproved': {
      const { place, eliminate } = judgement.marks
      const deeds = [
        ...(place.length > 0 ? [say`places ${the(place)}`] : []),
        ...(eliminate.length > 0 ? [say`removes ${the(eliminate)}`] : []),
      ]
      return say`Your marks are true, but no ${technique} step found here ${list(deeds, 'or')}.`
    }
    case 'incomplete': {
      const more = (verb: string, count: number, noun: string): string[] =>
        count > 0 ? [`${verb} ${numberWord(count)} more ${noun}${count > 1 ? 's' : ''}`] : []
      const rest = [
        ...more('places', judgement.toPlace, 'digit'),
        ...more('removes', judgement.toRemove, 'candidate'),
      ]
      return [`Right so far. The same step ${listOf(rest)}.`]
    }
  }
}
