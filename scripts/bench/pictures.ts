import { readFileSync } from 'node:fs'
import { basename } from 'node:path'
import { decodePicture } from '../../src-main/picture/decode'
import { readGrids } from '../../src-main/picture/read-grids'
import { filledDigits, type Puzzle } from '../../src-shared/model/puzzle'
import { labelledPictures } from '../corpus/pictures'
import { runCommand } from './command'
import { atMost, demand, figure, line, median, type Settings, timed } from './measure'

const TARGET_SECONDS = 2

/** The corpus's photographs of 12 megapixels: by a new process, and by a reader that has read one. */
export async function photographs({ repeats }: Settings): Promise<void> {
  for (const { path, grid } of labelledPictures().filter(({ file }) => file.includes('/02_17'))) {
    const report = (how: string, seconds: number, puzzle: Puzzle): void => {
      demand(filledDigits(puzzle).join() === grid.join(), `${path} was misread`)
      console.log(
        line(basename(path), how, `${figure(seconds)} s`, atMost(seconds, TARGET_SECONDS)),
      )
    }
    const cold = timed(repeats, () => runCommand(['validate', '--json', path]))
    report('new process', cold.seconds, JSON.parse(cold.result) as Puzzle)

    const read = async (): Promise<Puzzle> =>
      (await readGrids(await decodePicture(readFileSync(path))))[0].reading.puzzle
    const puzzle = await read()
    const times: number[] = []
    while (times.length < repeats) {
      const started = performance.now()
      await read()
      times.push((performance.now() - started) / 1000)
    }
    report('reader loaded', median(times), puzzle)
  }
}
