import { spawnSync } from 'node:child_process'
import { DancingLinks } from 'dancing-links'
import { WRITERS } from '../../src-shared/formats/write'
import { classicLayout } from '../../src-shared/model/layout'
import { isKiller, type Puzzle } from '../../src-shared/model/puzzle'
import type { Candidate, Digit } from '../../src-shared/model/vocabulary'
import { demand, timed, WORKS, type Peer, type Timed } from './measure'

export const QQWING: Peer = {
  name: 'qqwing',
  work: 'search',
  command: 'qqwing --solve --count-solutions --one-line',
}

export const hasQqwing = (): boolean => spawnSync('qqwing', ['--version']).status === 0

/** From `NAME:WORK=COMMAND`. */
export function parsePeer(text: string): Peer | undefined {
  const [, name, named, command] = /^([^:=]+):([\w-]+)=(.+)$/s.exec(text) ?? []
  const work = WORKS.find((each) => each === named)
  return work && { name, work, command }
}

/** Some peers take a title for a puzzle. */
export const bareLinesOf = (puzzles: readonly Puzzle[]): string =>
  puzzles
    .map(({ size, box, givens, cages }) => ({ size, box, givens, cages }))
    .map((puzzle) => WRITERS[isKiller(puzzle) ? 'killer' : 'line'].write(puzzle))
    .join('')

export function outputOf(peer: Peer, input: string): string {
  const options = { shell: true, input, encoding: 'utf8', maxBuffer: 2 ** 30 } as const
  const { status, stdout, stderr } = spawnSync(peer.command, options)
  demand(status === 0 || !input, `${peer.name} failed: ${stderr.trim() || `status ${status}`}`)
  return stdout
}

export function demandSolutions(peer: string, output: string, answers: readonly string[]): void {
  const missing = answers.findIndex((answer) => !output.includes(answer))
  demand(missing < 0, `${peer} did not print the solution of puzzle ${missing + 1}`)
}

export const runPeer = (peer: Peer, puzzles: readonly Puzzle[], repeats: number): Timed<string> =>
  runPeerOn(peer, bareLinesOf(puzzles), repeats)

/** Times a peer, less its start-up, which is the time that it takes on no puzzles. */
export function runPeerOn(peer: Peer, lines: string, repeats: number): Timed<string> {
  const { seconds, result } = timed(repeats, () => outputOf(peer, lines))
  return { seconds: seconds - timed(repeats, () => outputOf(peer, '')).seconds, result }
}

/** Up to two solutions by the dancing-links package, given only the candidates that the givens leave. */
export function danceLinks({ box, givens }: Puzzle): Digit[][] {
  const { size, cellCount, housesOf, peers } = classicLayout(box).geometry
  const solver = new DancingLinks<Candidate>().createSolver({ columns: 4 * cellCount })
  givens.forEach((given, cell) => {
    let taken = 0
    for (const peer of peers[cell]) taken |= 1 << givens[peer]
    for (let digit = 1; digit <= size; digit++) {
      if (given ? digit !== given : (taken >> digit) & 1) continue
      const truths = housesOf[cell].map((house) => cellCount + house * size + digit - 1)
      solver.addSparseConstraint([cell, digit], [cell, ...truths])
    }
  })
  return solver.find(2).map((rows) => {
    const grid = [...givens]
    for (const { data } of rows) grid[data[0]] = data[1]
    return grid
  })
}
