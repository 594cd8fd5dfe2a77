import { availableParallelism } from 'node:os'
import type { RatingResult } from '../../../src-shared/library/rating-table'
import type { EnginePool } from '../../workers/pool'
import { Threads } from '../../workers/threads'
import { CAN_YIELD } from './priority'
import type { RatingPool, RatingTask } from './rater'
import workerPath from './worker?modulePath'

/** Each thread holds its own copy of the engine, so memory sets a limit before cores do. */
const MOST_THREADS = 6

/** Until the app is this old, starting a thread would hold up its first board. */
const LAUNCH_MS = 1500

/** Threads on every core that the window can do without. All but one end when there is no work. */
export function backgroundPool(engine: EnginePool): RatingPool {
  const spareCores = availableParallelism() - (CAN_YIELD ? 0 : 1)
  const size = Math.min(Math.max(spareCores, 1), MOST_THREADS)
  let threads: Threads<RatingTask, RatingResult> | undefined
  return {
    size,
    mustPause: () => engine.isBusy || performance.now() < LAUNCH_MS,
    rate(task, signal) {
      threads ??= new Threads({
        filename: workerPath,
        maxThreads: size,
        idleTimeout: 10_000,
        resourceLimits: { maxOldGenerationSizeMb: 1024, maxYoungGenerationSizeMb: 8 },
      })
      return threads.run(task, { signal })
    },
  }
}
