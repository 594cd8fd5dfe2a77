import type { Puzzle } from '../../src-shared/model/puzzle'
import { ALPHABETS } from '../../src-shared/model/symbols'
import { findConflicts } from '../../src-shared/rules/conflicts'
import { search } from '../../src-shared/search/search'
import { agreesWith } from '../corpus/checks/search'
import { corpusPuzzles } from '../corpus/puzzles'
import { readCases, type ReadCase } from '../corpus/variant-sets'
import { KILLER_TEST_7, TAREK } from './files'
import { atLeast, demand, figure, inQ, line, timed, type Section, type Settings } from './measure'
import { danceLinks, demandSolutions, hasQqwing, QQWING, runPeer, runPeerOn } from './peers'

/** Times the search for up to two solutions. Returns each puzzle's one solution, as a line. */
function searchAll(
  puzzles: readonly Puzzle[],
  repeats: number,
): { seconds: number; answers: string[] } {
  const { seconds, result } = timed(repeats, () => puzzles.map((puzzle) => search(puzzle, 2)))
  const answers = result.map(({ count, solutions: [values] }, index) => {
    const { givens } = puzzles[index]
    const isRight =
      count === 1 &&
      values.every((digit, cell) => digit > 0 && (givens[cell] || digit) === digit) &&
      findConflicts({ ...puzzles[index], values }).length === 0
    demand(isRight, `the search is wrong on puzzle ${index + 1}`)
    return values.join('')
  })
  return { seconds, answers }
}

/** `targets` gives, by a peer's name, how many times its rate ours should be. */
function* classic(
  set: string,
  targets: Partial<Record<string, number>>,
  settings: Settings,
): Generator<string> {
  const { repeats, peers } = settings
  const puzzles = corpusPuzzles(`classic/${set}.txt`)
  const ours = searchAll(puzzles, repeats)
  const rateOf = (seconds: number): string => `${figure(puzzles.length / seconds)} /s`
  const beside = (name: string, seconds: number, output: string): string => {
    demandSolutions(name, output, ours.answers)
    return line(`  ${name}`, rateOf(seconds), ...atLeast(seconds / ours.seconds, targets[name]))
  }
  yield line(set, rateOf(ours.seconds))
  const links = timed(repeats, () => puzzles.map(danceLinks))
  yield beside(
    'dancing-links',
    links.seconds,
    links.result.map((grids) => grids.flat().join('')).join(),
  )
  for (const peer of [...(hasQqwing() ? [QQWING] : []), ...peers]) {
    if (peer.work !== 'search') continue
    const { seconds, result } = runPeer(peer, puzzles, repeats)
    yield beside(peer.name, seconds, result)
  }
}

export const classicSearch: Section = function* (settings) {
  yield* classic('top1465', { 'dancing-links': 7, qqwing: 23, tdoku: 0.25 }, settings)
  yield* classic('forum-hardest-1106', { qqwing: 35, tdoku: 0.25 }, settings)
}

/** `target` is the most that the file may take, in Q. */
function* killers(
  label: string,
  file: string,
  target: number,
  settings: Settings,
): Generator<string> {
  const puzzles = corpusPuzzles(file)
  const ours = searchAll(puzzles, settings.repeats)
  yield inQ(settings, label, ours.seconds, target)
  for (const peer of settings.peers) {
    if (peer.work !== 'killer-search') continue
    const { seconds, result } = runPeer(peer, puzzles, settings.repeats)
    demandSolutions(peer.name, result, ours.answers)
    const ratio = atLeast(seconds / ours.seconds, peer.name === 'iss' ? 1 : undefined)
    yield line(`  ${peer.name}`, `${figure(seconds)} s`, ...ratio)
  }
}

export const killerSearch: Section = function* (settings) {
  yield* killers('Killer Extreme test 7', KILLER_TEST_7, 0.07, settings)
  yield* killers("tarek's 42", TAREK, 0.7, settings)
}

/** A peer is given each puzzle's own string, and prints digits, or letters from A above 9x9. */
function* variants(
  label: string,
  cases: readonly ReadCase[],
  { repeats, peers }: Settings,
  target?: number,
): Generator<string> {
  const runs = cases.map((each) => ({ each, ...timed(repeats, () => search(each.puzzle, 2)) }))
  const answers = runs.flatMap(({ each, result }) => {
    demand(agreesWith(each, result), `the search is wrong on ${each.name}`)
    if (result.count !== 1) return []
    const [grid] = result.solutions
    return grid
      .map((digit) => (each.puzzle.size > 9 ? ALPHABETS.letters[digit - 1] : digit))
      .join('')
  })
  const seconds = runs.reduce((total, run) => total + run.seconds, 0)
  const slowest = runs.reduce((a, b) => (b.seconds > a.seconds ? b : a))
  yield line(`${label} (${cases.length})`, `${figure(seconds)} s`)
  if (cases.length > 1)
    yield line(`  slowest: ${slowest.each.name}`, `${figure(slowest.seconds)} s`)
  for (const peer of peers.filter(({ work }) => work === 'variant-search')) {
    const theirs = runPeerOn(peer, cases.map(({ text }) => `${text}\n`).join(''), repeats)
    demandSolutions(peer.name, theirs.result, answers)
    const ratio = atLeast(theirs.seconds / seconds, peer.name === 'iss' ? target : undefined)
    yield line(`  ${peer.name}`, `${figure(theirs.seconds)} s`, ...ratio)
  }
}

export const variantSearch: Section = function* (settings) {
  const common = readCases('iss/common-rules.jsonl')
  // The rest are stress tests with no solution, which a peer may never finish.
  const isSolvable = ({ solution, verdict }: ReadCase): boolean =>
    Boolean(solution) || verdict === 'unique' || verdict === 'multiple'
  yield* variants('ISS common rules', common.filter(isSolvable), settings, 0.5)
  for (const each of common.filter((some) => !isSolvable(some)))
    yield* variants(each.name, [each], { ...settings, peers: [] })
  yield* variants('Extreme little killers', readCases('iss/little-killer-extreme.jsonl'), settings)
}
