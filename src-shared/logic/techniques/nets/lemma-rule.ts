import type { Layout } from '../../../model/layout'
import type { Lemma } from '../../../model/lemma'
import { digitBit } from '../../../model/mask'
import type { Candidate } from '../../../model/vocabulary'
import { byLemma, excludedByAll } from '../../lemmas'
import { stepOf } from '../../technique'
import type { Absence, NetRule } from './rule'

/** A lemma with no option left fails, one with a single option places it, and more rule out what they all see. */
export const lemmaRule = (layout: Layout, lemmas: readonly Lemma[]): NetRule => ({
  groups: lemmas.map(({ oneOf }) => [...new Set(oneOf.map(([cell]) => cell))]),
  wake(group, grid) {
    const { name, oneOf } = lemmas[group]
    const left: Candidate[] = []
    for (const option of oneOf) {
      if (!(grid.options(option[0]) & digitBit(option[1]))) continue
      if (grid.candidates(option[0]) === 0) return undefined
      left.push(option)
    }
    if (left.length === oneOf.length) return undefined
    const needs = (): Absence[] =>
      oneOf
        .filter((option) => !left.includes(option))
        .map(([cell, digit]) => [cell, digitBit(digit)])
    if (left.length === 0) return { fails: name, needs }
    const place = left.length === 1 ? left[0] : undefined
    return {
      place,
      eliminate: place ? [] : excludedByAll(layout, left, (cell) => grid.candidates(cell)),
      needs,
      step: (_, eliminate) =>
        stepOf(byLemma, {
          ...(place ? { place: left } : { eliminate }),
          pattern: { kind: 'lemma', lemma: name },
          because: [name],
        }),
    }
  },
})
