import { spawnSync } from 'node:child_process'
import { generationCaution } from '../../src-shared/generate/caution'
import { generationFault } from '../../src-shared/generate/fault'
import { TEACHING_LADDER } from '../../src-shared/logic/ladders/teaching'
import type { GenerationOptions } from '../../src-shared/model/generation'
import { defaultBox } from '../../src-shared/model/geometry'
import { LEVELS } from '../../src-shared/model/level'
import { sample } from '../corpus/check'
import { CLI } from './command'
import { figure, line, timed, type Settings } from './measure'

const SIZES = [4, 6, 8, 9, 12, 16, 20, 25]
const KEY_STEPS = [0, 1, 3, 8]
const SLOW_SECONDS = 10

function flagsFor(goal: Partial<GenerationOptions>): string[] {
  const { level, technique, nothingHarder, minKeySteps, maxKeySteps = '' } = goal
  return [
    level && `--level=${level}`,
    technique && `--technique=${technique}`,
    nothingHarder && '--nothing-harder',
    minKeySteps !== undefined && `--key-steps=${minKeySteps}-${maxKeySteps}`,
  ].filter((flag) => typeof flag === 'string')
}

/** Makes a few puzzles of each kind, to hold the generator's cautions to what really is slow. */
export function* generating({ repeats, sample: most }: Settings): Generator<string> {
  const goals: Partial<GenerationOptions>[] = [
    {},
    ...LEVELS.map(({ id }) => ({ level: id })),
    ...TEACHING_LADDER.map(({ id }) => ({ technique: id })),
    ...TEACHING_LADDER.map(({ id }) => ({ technique: id, nothingHarder: true })),
    ...KEY_STEPS.map((count) => ({ minKeySteps: count, maxKeySteps: count })),
  ]
  const recipes = SIZES.flatMap((size) =>
    [false, true].flatMap((killer) =>
      goals.map((goal) => ({ size, box: defaultBox(size) ?? [1, size], killer, goal })),
    ),
  ).filter(({ goal, ...rest }) => !generationFault({ ...rest, ...goal, seed: 0 }))

  for (const { size, box, killer, goal } of sample(recipes, most)) {
    const flags = [`--size=${size}`, ...flagsFor(goal)]
    if (killer) flags.push('--killer')
    const bounds = [`--count=${repeats}`, '--seed=1', '--jobs=1', `--timeout=${SLOW_SECONDS}`]
    const args = [CLI, 'generate', '--json', ...flags, ...bounds]
    const { seconds, result } = timed(1, () =>
      spawnSync(process.execPath, args, { encoding: 'utf8' }),
    )
    const made = result.stdout.match(/"givens"/g)?.length ?? 0
    const isCautioned = generationCaution({ box, killer, ...goal }) !== undefined
    const verdict = isCautioned ? 'cautioned' : made * 2 < repeats ? 'NEEDS A CAUTION' : ''
    yield line(
      `${flags.join(' ')} `.padEnd(80),
      `${made} of ${repeats}`,
      `${figure(seconds)} s`,
      verdict,
    )
  }
}
