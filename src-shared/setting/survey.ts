import { layoutOf } from '../model/layout'
import type { SolutionCount, Survey, SurveyRequest } from '../model/setting'
import { startingMasks } from '../search/search'
import { CandidateFinder } from './candidates'
import { withoutEntries } from './clues'
import { countSolutions } from './count'
import { SpareFinder } from './spare'

/** Counts the solutions, and finds the true candidates and the spare clues. Yields what it has so far. */
export function* survey(request: SurveyRequest): Generator<Survey, Survey> {
  const { limit, wantsCandidates, wantsSpare, symmetry = 'none', known } = request
  const puzzle = withoutEntries(request.puzzle)
  const candidates = wantsCandidates
    ? new CandidateFinder(layoutOf(puzzle), startingMasks(puzzle), known?.candidates)
    : undefined
  const spare = wantsSpare ? new SpareFinder(puzzle, symmetry, known?.spare) : undefined
  let count: SolutionCount = known?.count ?? { found: 0, bound: 'at-least' }
  let counted: number | undefined
  const report = (): Survey =>
    count.bound === 'exactly' && count.found === 0
      ? { count }
      : { count, counted, candidates: candidates?.state, spare: spare?.state }

  function* counting(): Generator<unknown, void> {
    if (count.bound === 'exactly' || (count.bound === 'more-than' && count.found >= limit)) return
    const turns = countSolutions(puzzle, limit, candidates?.seen)
    for (let isDone = false; !isDone; yield) {
      const { done = false, value } = turns.next()
      if (done || value.found > count.found) count = value
      if (count.bound === 'exactly') candidates?.close()
      counted = done ? undefined : value.found
      isDone = done
    }
  }

  // The other two questions mean nothing until there is a solution.
  const counter = counting()
  while (count.found === 0 && !counter.next().done) yield report()
  if (count.found === 0) return report()
  const tasks = [counter, spare?.run(), candidates?.run()].filter((task) => task !== undefined)
  for (const sharing = shareTime(tasks); !sharing.next().done;) yield report()
  return report()
}

/** Always advances the task that has had least time. The clock decides their order, but no answer. */
function* shareTime(tasks: readonly Generator<unknown, void>[]): Generator<void, void> {
  const running = tasks.map((task) => ({ task, spent: 0 }))
  while (running.length > 0) {
    const [next] = running.sort((a, b) => a.spent - b.spent)
    const started = Date.now()
    if (next.task.next().done) running.shift()
    next.spent += Date.now() - started
    yield
  }
}
