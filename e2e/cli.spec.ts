import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { openSync } from 'node:fs'
import { createInterface } from 'node:readline'
import { expect, test } from '@playwright/test'
import { isBasic, isKeyStep } from '../src-shared/model/path'
import { randomPuzzle } from '../src-shared/testing/puzzles'
import { lineOf, PRIME_JIGSAW } from '../src-shared/testing/texts'
import { ENDLESS } from './puzzles'

const CLI = 'out/main/cli.js'

function run(args: string, input = '', ...more: string[]) {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [CLI, ...args.split(' '), ...more],
    {
      input,
      encoding: 'utf8',
      maxBuffer: Infinity,
    },
  )
  const records = () =>
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
  return { status, stdout, stderr, records }
}

const { puzzle, solution } = randomPuzzle([3, 3], 1)
const UNIQUE = lineOf(puzzle.givens)
const SEVERAL = '1'.padEnd(16, '.')
const INVALID = '11'.padEnd(16, '.')
const NONE = '12....3.......4.'
const MIXED = [`${UNIQUE} # Mine`, SEVERAL, UNIQUE.slice(1), INVALID, NONE].join('\n')

test('validate lists conflicts, and an unreadable line keeps its place', () => {
  const { status, records } = run('validate - --json', MIXED)
  expect(status).toBe(1)
  const [first, , unreadable, invalid] = records()
  expect(first).toEqual({ index: 0, ...puzzle, title: 'Mine', valid: true, conflicts: [] })
  expect(unreadable).toEqual({
    index: 2,
    error: { line: 3, message: expect.stringContaining('line 3 has 80 cells') },
  })
  expect(invalid).toMatchObject({ index: 3, size: 4, box: [2, 2], valid: false })
  expect(invalid.conflicts[0]).toEqual({ cells: [0, 1], message: expect.stringContaining('row 1') })
})

test('solve tells none from one from several, and counts to a limit', () => {
  const records = run('solve - --json --limit 100', MIXED).records()
  expect(records.map(({ solutions }) => solutions)).toEqual([1, 2, undefined, 0, 0])
  expect(records.map(({ count }) => count)).toEqual([1, 72, undefined, 0, 0])
  expect(records[0].solution).toEqual(solution)
  expect(records[3]).not.toHaveProperty('solution')
})

test('steps and rate give the same records on one thread and on three', () => {
  const statuses = ['solved', 'many-solutions', undefined, 'invalid', 'no-solution']
  for (const command of ['steps', 'rate']) {
    const [one, three] = [1, 3].map((jobs) => run(`${command} - --json --jobs ${jobs}`, MIXED))
    expect(one.records().map(({ status }) => status)).toEqual(statuses)
    expect(three.stdout).toBe(one.stdout)
  }
})

test('a long run keeps every entry in its place', () => {
  const records = run('rate - --json --jobs 2', `${SEVERAL}\n${INVALID}\n`.repeat(700)).records()
  expect(records.map(({ index, status }) => [index, status])).toEqual(
    Array.from({ length: 1400 }, (_, index) => [index, index % 2 ? 'invalid' : 'many-solutions']),
  )
})

test('steps lead to the solution, each with its words', () => {
  const [{ steps, grid }] = run('steps - --json', UNIQUE).records()
  const digits = [...puzzle.givens]
  for (const step of steps) {
    expect(step).toMatchObject({ rating: expect.any(Number), text: expect.stringMatching(/\w\.$/) })
    for (const [cell, digit] of step.place) digits[cell] = digit
  }
  expect([digits, grid]).toEqual([solution, solution])
})

test('a net has words for each step inside it', () => {
  const [{ steps }] = run('steps - --json --all --only dynamic-net', UNIQUE).records()
  const inner = steps.flatMap(({ cases }: { cases: { steps: object[] }[] }) => cases[0].steps)
  expect(inner.length).toBeGreaterThan(0)
  for (const step of inner) expect(step).toMatchObject({ text: expect.stringMatching(/r\dc\d/) })
})

test('steps --all keeps to the techniques named, in the starting position', () => {
  const [{ steps, grid }] = run(
    'steps - --json --all --only naked-single',
    '123.'.padEnd(16, '.'),
  ).records()
  expect(steps).toMatchObject([{ technique: 'naked-single', place: [[3, 4]], because: ['r1c4'] }])
  expect(grid[3]).toBe(0)
})

test('people get boards and sentences', () => {
  const { stdout, stderr } = run('steps -', MIXED)
  expect(stdout).toMatch(/^Puzzle 1 \(Mine\): solved, after \d+ steps\n\+-+\+/)
  expect(stdout).toContain('Puzzle 4: invalid')
  expect(stderr).toContain('line 3 has 80 cells')
})

test('generate repeats itself for a seed, and its records are input', () => {
  const { stdout } = run('generate --count 3 --size 6 --killer --seed 5 --jobs 1')
  expect(run('generate --count 3 --size 6 --killer --seed 5 --jobs 2 --json').stdout).toBe(stdout)
  expect(run('solve - --json', stdout).records()).toMatchObject(
    [0, 1, 2].map((index) => ({ index, size: 6, solutions: 1, cages: expect.any(Array) })),
  )
})

test('generate keeps to a technique and nothing harder, in so many key steps @slow', () => {
  const { stdout } = run(
    'generate --count 2 --technique xy-wing --nothing-harder --key-steps 2 --seed 1',
  )
  const ids = run('techniques')
    .records()
    .map(({ id }) => id)
  const statuses = (last: number) =>
    run(`steps - --json --only ${ids.slice(0, last).join()}`, stdout)
      .records()
      .map(({ status }) => status)
  expect(statuses(ids.indexOf('xy-wing'))).toEqual(['stuck', 'stuck'])
  expect(statuses(ids.indexOf('xy-wing') + 1)).toEqual(['solved', 'solved'])
  const paths = run('steps - --json --path needed', stdout).records()
  expect(paths.map(({ steps }) => steps.filter(isKeyStep).length)).toEqual([2, 2])
})

test('convert says what it loses and what it leaves out', () => {
  const csv = run('convert - --to csv --ratings', UNIQUE)
  expect(csv.stdout).toMatch(/^puzzle,title,author,rating,hardest\n[\d.]{81},,,\d+\.\d,[a-z-]+\n$/)
  const xml = run('convert - --to opensudoku', `${SEVERAL}\n${UNIQUE}`)
  expect([xml.status, xml.stderr]).toEqual([1, expect.stringContaining('line 1 is left out')])
  expect(run('convert - --to line', xml.stdout).stdout).toBe(`${UNIQUE}\n`)
  expect(run('convert - --to line', `#A Ann\n1...\n....\n....\n....`).stderr).toContain(
    'loses the author',
  )
})

for (const [args, status, message] of [
  ['solve', 2, 'missing required argument'],
  ['guess -', 2, 'unknown command'],
  ['steps - --only naked-single,x-wong', 2, 'no technique "x-wong"'],
  ['steps - --limit 2', 2, 'needs --all'],
  ['solve - --jobs 0', 2, 'whole number'],
  ['solve - --timeout 0', 2, 'seconds above 0'],
  ['solve - --timeout 5s', 2, 'seconds above 0'],
  ['convert - --to pdf', 2, 'opensudoku'],
  ['generate --size 7', 2, '7 is prime'],
  ['generate --rule thermo,fog', 2, 'no rule "fog": choose jigsaw, diagonal'],
  ['generate --nothing-harder', 2, 'needs a technique'],
  ['generate --key-steps 1..3', 2, 'a count or a range'],
  ['solve no-such-file', 1, 'no-such-file does not exist'],
  ['solve -', 1, 'standard input is empty'],
] as const) {
  test(`"${args}" exits with ${status}`, () => {
    expect(run(args)).toMatchObject({
      status,
      stdout: '',
      stderr: expect.stringContaining(message),
    })
  })
}

test('it answers before its input ends, and exits quietly when its output is closed', async () => {
  const child = spawn(process.execPath, [CLI, 'solve', '-', '--json'])
  let errors = ''
  child.stderr.on('data', (text) => (errors += text))
  child.stdin.on('error', () => {}).write(`${UNIQUE}\n`)
  await once(child.stdout, 'data')
  child.stdout.destroy()
  child.stdin.write(`${UNIQUE}\n`.repeat(100))
  expect([await once(child, 'close'), errors]).toEqual([[0, null], ''])
})

const BATCH = `${UNIQUE}\n${ENDLESS}${UNIQUE}\n`

for (const args of ['solve', 'solve --jobs 2', 'steps', 'rate --jobs 1']) {
  test(`${args} prints an answer while the next puzzle is still being worked on`, async () => {
    const child = spawn(process.execPath, [CLI, ...args.split(' '), '-', '--json'], {
      timeout: 120_000,
    })
    // So many that a task holds several.
    child.stdin.on('error', () => {}).end(`${'11'.padEnd(81, '.')}\n`.repeat(1201) + BATCH)
    let index
    for await (const line of createInterface(child.stdout)) {
      if ((index = JSON.parse(line).index) === 1201) break
    }
    expect([index, child.kill()]).toEqual([1201, true])
  })
}

for (const [args, fields] of [
  ['solve', { solutions: null }],
  ['steps', { steps: [], grid: Array(256).fill(0) }],
  ['rate --jobs 1', { rating: null, hardest: null }],
  ['convert --to jsonl --ratings', { rating: null, hardest: null }],
] as const) {
  test(`${args} gives up at its --timeout, and goes on @slow`, () => {
    const { status, records } = run(`${args} - --json --timeout 4.5`, BATCH)
    const [before, slow, after] = records()
    expect(slow).toMatchObject({ index: 1, size: 16, status: 'gave-up', ...fields })
    expect(after).toEqual({ ...before, index: 2 })
    expect([status, before]).toEqual([1, run(`${args} - --json`, UNIQUE).records()[0]])
  })
}

test('a --timeout that is not reached changes nothing, and one that is says so to people @slow', () => {
  for (const command of ['validate', 'solve', 'rate'])
    expect(run(`${command} - --timeout 1000000000`, MIXED).stdout).toBe(
      run(`${command} -`, MIXED).stdout,
    )
  expect(run('solve - --timeout .2', ENDLESS).stdout).toBe('Puzzle 1: gave up after 0.2 s\n')
  expect(run('convert - --to csv --ratings --timeout .2', ENDLESS).stderr).toContain(
    'has no rating',
  )
})

for (const args of ['--size 4 --killer --technique nested-net', '--size 6 --level extreme']) {
  test(`generate ${args} warns first, and can be bounded`, () => {
    const { status, stderr, records } = run(`generate ${args} --seed 1 --timeout 0.01`)
    expect(stderr).toMatch(/^ergo-sudoku: .*none (is likely to|may) turn up/)
    expect([status, records()]).toMatchObject([1, [{ index: 0, status: 'gave-up' }]])
  })
}

test('output that a file takes only part of is an error', () => {
  test.skip(process.platform !== 'linux', 'It needs prlimit.')
  const stdio = ['pipe', openSync(test.info().outputPath('out.txt'), 'w'), 'pipe'] as const
  const args = ['--fsize=100', process.execPath, CLI, 'solve', '-']
  expect(
    spawnSync('prlimit', args, { input: UNIQUE, stdio: [...stdio], encoding: 'utf8' }),
  ).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('the output cannot be written'),
  })
})

test('an ignored field is reported without failing, and a variant is refused', () => {
  const noted = `\n${JSON.stringify({ ...puzzle, level: 3, fog: [1] })}`
  for (const command of ['solve - --json', 'convert - --to jsonl']) {
    const { status, stderr, records } = run(command, noted)
    expect([status, records()[0].ignored]).toEqual([0, ['fog']])
    expect(stderr).toBe('ergo-sudoku: standard input: line 2: the field "fog" is ignored\n')
  }
  expect(run('solve - --json', run('solve - --json', noted).stdout).stderr).toBe('')
  const { status, stderr } = run('solve -', JSON.stringify({ ...puzzle, renban: [[0, 1]] }))
  expect([status, stderr]).toEqual([1, expect.stringContaining('renban lines')])
})

test('a jigsaw is named, drawn without boxes, and left out of a format that cannot hold it', () => {
  const record = JSON.stringify(PRIME_JIGSAW)
  const { stdout } = run('steps -', record)
  expect(stdout).toMatch(/^Puzzle 1, 5x5 Jigsaw: .*\n\+-+\+\n(\| [\d. ]+ \|\n){5}\+-+\+\n/)
  expect(stdout).toContain('region 1: r1c1234,r2c1\n')
  const { status, stderr } = run('convert - --to line', record)
  expect([status, stderr]).toEqual([1, expect.stringContaining('line 1 is left out: it is 5x5')])
})

test('a rating under another rule is not compared with classic ones', () => {
  const rules = [{ kind: 'extra-region', cells: [0, 1] }]
  expect(run('rate -', JSON.stringify({ ...puzzle, rules })).stdout).toContain('not comparable')
  expect(run('rate -', UNIQUE).stdout).not.toContain('not comparable')
})

/** An open grid as a record, with only these candidates in some cells. */
function marked(notes: Record<number, number[]>): string {
  const candidates = Array.from(
    { length: 81 },
    (_, cell) => notes[cell] ?? [1, 2, 3, 4, 5, 6, 7, 8, 9],
  )
  return JSON.stringify({ size: 9, givens: Array(81).fill(0), candidates })
}

test('check judges an argument in each position, and exits with 0 either way', () => {
  const wing = marked({ 0: [1, 2], 4: [1, 3], 36: [2, 3] })
  const loose = marked({ 0: [1, 2, 7], 4: [1, 3], 36: [2, 3] })
  const chain = '(3=1)r1c5 - (1=2)r1c1 - (2=3)r5c1'
  const { status, records } = run('check - --json --argument', `${wing}\n${loose}`, chain)
  expect(status).toBe(0)
  expect(records()).toMatchObject([
    { index: 0, size: 9, holds: true, place: [], eliminate: [[40, 3]], technique: 'xy-wing' },
    {
      index: 1,
      holds: false,
      fault: { link: 3, message: 'Link 3 is not strong: r1c1 has a third candidate, 7.' },
    },
  ])
  expect(run('check - --argument', wing, chain).stdout).toContain('holds, as XY-Wing')
  const unread = run('check - --json --argument', wing, '-8r5c3')
  expect([unread.status, unread.records()[0].holds]).toEqual([0, false])
  expect(run('check -', wing).status).toBe(2)
})

test('check says where a chain needs the basics, and takes them if asked', () => {
  const line = '...658.....4......12............96.7...3..5....2.8...3..19..8..3.6.....4....473..'
  const { steps } = run('steps - --json --path needed', line).records()[0]
  const [first] = steps.filter(({ technique }) => !isBasic(technique))
  const bare = run('check - --json --argument', line, first.notation).records()[0]
  expect(bare.fault.message).toContain('add --after-basics')
  const later = run('check - --json --after-basics --argument', line, first.notation).records()[0]
  expect(later.eliminate).toEqual(expect.arrayContaining(first.eliminate))
})
