import { spawnSync } from 'node:child_process'
import { basename } from 'node:path'
import { filledDigits, type Puzzle } from '../../src-shared/model/puzzle'
import { labelledPictures } from '../corpus/pictures'
import { atMost, demand, figure, line, type Settings, timed } from './measure'

/** The corpus's photographs of 12 megapixels, each read by a whole new process. */
export function* photographs({ repeats }: Settings): Generator<string> {
  for (const { path, grid } of labelledPictures().filter(({ file }) => file.includes('/02_17'))) {
    const args = ['out/main/cli.js', 'validate', '--json', path]
    const { seconds, result } = timed(repeats, () =>
      spawnSync(process.execPath, args, { encoding: 'utf8' }),
    )
    demand(
      filledDigits(JSON.parse(result.stdout) as Puzzle).join() === grid.join(),
      `${path} was misread`,
    )
    yield line(basename(path), `${figure(seconds)} s`, atMost(seconds, 2))
  }
}
