import { availableParallelism } from 'node:os'
import type { RatingResult } from '../../../src-shared/library/rating-table'
import type { EnginePool } from '../../workers/pool'
import { Threads } from '../../workers/threads'
import { CAN_YIELD } from './priority'
import type { RatingPool, RatingTask } from './rater'
import workerPath from './worker?modulePath'

/** Each thread holds its own copy of the engine, so memory sets a limit before cores do. */
const MOST_THREADS = 6

/** Threads on every core that the window can do without. All but one end when there is no work. */
export function backgroundPool(engine: EnginePool): RatingPool {
  const spareCores = availableParallelism() - (CAN_YIELD ? 0 : 1)
  const size = Math.min(Math.max(spareCores, 1), MOST_THREADS)
  const threads = new Threads<RatingTask, RatingResult>({
    filename: workerPath,
    maxThreads: size,
    idleTimeout: 10_000,
    resourceLimits: { maxOldGenerationSizeMb: 1024, maxYoungGenerationSizeMb: 8 },
  })
  return {
    size,
    mustPause: () => engine.isBusy,
    rate: (task, signal) => threads.run(task, { signal }),
  }
}
