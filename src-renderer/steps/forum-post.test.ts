import { describe, expect, it } from 'vitest'
import { collect, pathOf } from '../../src-shared/analysis/path'
import { generate } from '../../src-shared/generate/generate'
import { isKeyStep } from '../../src-shared/model/path'
import type { Puzzle } from '../../src-shared/model/puzzle'
import { fakeSteps } from '../../src-shared/testing/fake-steps'
import { readOne } from '../../src-shared/testing/texts'
import { endingCode, forumPost } from './forum-post'
import { namedNotation } from './named-notation'
import { workedSolution } from './worked-solution'

function posted(puzzle: Puzzle, only?: string[]) {
  const { steps, ...outcome } = collect(pathOf(puzzle, only))
  const solution = workedSolution(puzzle, steps, outcome, 'numbers')
  const post = forumPost(solution, (id) => id)
  const blocks = [...post.matchAll(/\[code\]\n(.*?)\n\[\/code\]/gs)].map(([, text]) => text)
  return { steps, solution, post, blocks }
}

const WING = generate({ box: [3, 3], seed: 1, technique: 'xy-wing' })!

describe('a forum post', () => {
  it('gives the puzzle and the marks that its first key step starts from', () => {
    const { post, blocks, solution } = posted({ ...WING, title: 'Wing', author: 'Ann' })
    expect(post).toMatch(/^Wing by Ann\n\[code\]/)
    expect(readOne(blocks[0]).givens).toEqual(WING.givens)
    const { position } = solution.keySteps[0]
    const { digits } = position
    const candidates = position.toPuzzle(WING).candidates!
    expect(blocks[1].match(/\d+/g)).toEqual(
      candidates.map((marks, cell) => String(digits[cell] || marks.join(''))),
    )
  })

  it('numbers the key steps alone, and says how it ends', () => {
    const { post, steps } = posted(WING)
    expect(post.match(/^\d+\. [\w-]+/gm)).toEqual(
      steps.filter(isKeyStep).map(({ technique }, i) => `${i + 1}. ${technique}`),
    )
    expect(post).toMatch(/ => r\S+<>\d\n\n(stte|lclste)$/)
  })

  it('claims no ending where logic stops short', () => {
    const { post, blocks } = posted(WING, ['hidden-single', 'naked-single'])
    expect(post).toMatch(/None of the techniques in use applies here\.$/)
    expect(blocks).toHaveLength(2)
  })

  it('keeps a Killer’s cages', () => {
    const killer = generate({ box: [2, 3], seed: 1, killer: true })!
    expect(readOne(posted(killer).blocks[0]).cages).toHaveLength(killer.cages!.length)
  })
})

it.each([
  ['hidden-single cage-last-cell full-house', 'stte'],
  ['pointing naked-pair naked-single', 'lclste'],
  ['pointing cage-combinations naked-single', 'btte'],
])('%s is %s', (path, code) => expect(endingCode(fakeSteps(path))).toBe(code))

it('starts notation of several lines on a line of its own', () => {
  expect(namedNotation('Net', 'a\nb')).toBe('Net:\na\nb')
  expect(namedNotation('Chain', 'a')).toBe('Chain: a')
})
