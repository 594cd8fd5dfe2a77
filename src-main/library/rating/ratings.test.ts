import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { beforeEach, describe, expect, it } from 'vitest'
import type { RatingResult } from '../../../src-shared/library/rating-table'
import { scratchFolder } from '../../testing/disk'
import { Grades, Uses } from './ratings'

const GRADE = { verdict: 'solved', rating: 3.2, hardest: 'x-wing' } as const
const using = (...techniques: string[]): RatingResult => ({ ...GRADE, techniques })

let folder: string
beforeEach(() => void (folder = scratchFolder()))

async function visit(only?: string[], result?: RatingResult, stamp = '1') {
  const place = { folder, key: 'a', stamp }
  const grades = new Grades(place)
  const uses = new Uses(only, grades, place)
  await uses.loaded
  if (result) uses.add(0, result)
  uses.flush()
  const used = Object.entries(uses.table.tally.techniques).filter(([, count]) => count > 0)
  return { grade: grades.known(0), used: uses.table.has(0) ? used.map(([id]) => id) : undefined }
}

describe('a collection’s results', () => {
  it('keep the grade, and not the uses, when the techniques change', async () => {
    await visit(undefined, using('x-wing'))
    expect(await visit(['skyscraper'])).toEqual({ grade: GRADE, used: undefined })
    expect(await visit([])).toEqual({ grade: GRADE, used: undefined })
  })

  it('come back for each choice of techniques', async () => {
    await visit(undefined, using('x-wing'))
    await visit(['skyscraper'], using('skyscraper'))
    expect((await visit()).used).toEqual(['x-wing'])
    expect((await visit(['skyscraper'])).used).toEqual(['skyscraper'])
  })

  it('keep what each puzzle needs, and its key steps', async () => {
    await visit(undefined, { ...using('x-wing'), needs: 'x-wing', keySteps: 2 })
    const place = { folder, key: 'a', stamp: '1' }
    const { loaded, table } = new Uses(undefined, new Grades(place), place)
    await loaded
    expect([table.needOf(0), table.keyStepsOf(0)]).toEqual(['x-wing', 2])
  })

  it('all go when the collection changes', async () => {
    await visit(['skyscraper'], using('skyscraper'))
    expect(await visit(['skyscraper'], undefined, '2')).toEqual({})
  })

  it('still have the grade where only its own cache is lost', async () => {
    await visit(undefined, using('x-wing'))
    rmSync(join(folder, 'ratings'), { recursive: true })
    expect(await visit()).toEqual({ grade: GRADE, used: ['x-wing'] })
  })

  it('lose no grade to a path that fails, and try that path again', async () => {
    await visit(undefined, using('x-wing'))
    await visit([], { verdict: 'failed', rating: null, hardest: null, techniques: [] })
    expect(await visit([])).toEqual({ grade: GRADE, used: undefined })
  })
})
