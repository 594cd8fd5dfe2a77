import { expect, it } from 'vitest'
import type { Outlook } from '../../src-shared/model/path'
import { fakeStep } from '../../src-shared/testing/fake-steps'
import { byOutlook, outlookInWords } from './outlook'

const open = (rating: number, digits: number, finish?: Outlook['finish']) => ({
  step: fakeStep('aic', { rating }),
  outlook: { finish, digits, candidates: 1 },
})

it('puts first the step that leads furthest, and then the easier', () => {
  const steps = [
    open(4, 0),
    open(4, 1),
    open(4, 40, 'basics'),
    open(7, 40, 'singles'),
    open(7, 12),
    open(5, 40, 'singles'),
  ]
  expect(
    steps.sort(byOutlook).map(({ step, outlook }) => `${step.rating}: ${outlookInWords(outlook)}`),
  ).toEqual([
    '5: singles to the end',
    '7: singles to the end',
    '4: basics to the end',
    '7: leads to 12 digits',
    '4: leads to 1 digit',
    '4: leads to no digit',
  ])
})
