import { list, say, type Words } from '../../src-shared/explain/words'
import type { Judgement } from '../../src-shared/guide/exercise'
import { asksForDigit } from '../../src-shared/guide/presentation'
import type { Geometry } from '../../src-shared/model/geometry'
import { listOf, numberWord } from '../../src-shared/model/notation'
import type { Step } from '../../src-shared/model/step'
import type { Candidate } from '../../src-shared/model/vocabulary'
import { named } from '../play/words'

/** The first help: which digits a step is about, and not where. */
export function clueTo({
  technique,
  place,
  eliminate,
}: Pick<Step, 'technique' | 'place' | 'eliminate'>): string {
  if (asksForDigit(technique)) return ''
  const marks = place.length > 0 ? place : eliminate
  const digits = [...new Set(marks.map(([, digit]) => digit))].sort((a, b) => a - b)
  const cells = new Set(marks.map(([cell]) => cell)).size
  const where = `${numberWord(cells)} cell${cells > 1 ? 's' : ''}`
  return place.length > 0
    ? `The ${digits.length > 1 ? 'digits to place are' : 'digit to place is'} ${listOf(digits)}.`
    : `You can remove ${listOf(digits)} from ${where}.`
}

/** What to tell a learner about their marks. It names what is wrong, and only counts what is missing. */
export function feedbackOn(
  judgement: Judgement,
  technique: string,
  { size, houses }: Geometry,
): Words {
  const the = (marks: readonly Candidate[]): Words => named(marks, size, 'numbers')

  switch (judgement.kind) {
    case 'right':
      return ['That is right.']
    case 'clash': {
      const { mark, conflict } = judgement
      if (conflict.house === undefined) return [`Not so. ${conflict.message}`]
      const { name, cells } = houses[conflict.house]
      return say`Not so: ${{ text: name, cells }} already has ${mark[1] === 8 ? 'an' : 'a'} ${mark[1]}.`
    }
    case 'pattern':
      return ['That is the pattern, and its candidates stay. Now mark what it removes.']
    case 'false': {
      const { place, eliminate } = judgement.marks
      if (place.length > 0)
        return say`Not so: nothing forces ${the(place)}. A digit that fits for now can still be wrong.`
      return say`Not so: nothing rules out ${the(eliminate)}. Remove only what the pattern makes impossible.`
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
