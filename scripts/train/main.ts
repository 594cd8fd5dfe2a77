// npm run train [-- NETWORK...]: remakes the networks that read a picture's cells. See docs/pictures.md.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { basename, resolve } from 'node:path'
import { CORPUS } from '../corpus/check'
import { labelledPictures } from '../corpus/pictures'

const FLAGS = ['--seed=1', '--samples=300000', '--epochs=6']
/** The corpus's other folders are not licensed for training. */
const LICENSED = /^(newspaper|newspaper-filled|handwritten)\//

const pictures = labelledPictures().filter(({ file }) => LICENSED.test(file))
const photographs = pictures
  .filter(({ isHeldOut }) => !isHeldOut)
  .map((picture) => ({
    ...picture,
    givens: picture.file.startsWith('newspaper/') ? picture.grid : picture.givens,
    // A filled picture was made from the plain one of the same name.
    corners: pictures.find((it) => it.corners && basename(it.file) === basename(picture.file))
      ?.corners,
  }))

const PHOTOGRAPHS = {
  // The corners of these miss the grid, so their cells would get the wrong digits.
  symbols: photographs.filter(({ notes }) => !notes.includes('stale EXIF')),
  notes: photographs,
}

// glibc would hand each batch's memory back to the system, which nearly doubles the time.
const env = {
  ...process.env,
  MALLOC_MMAP_THRESHOLD_: '1000000000',
  MALLOC_TRIM_THRESHOLD_: '4000000000',
}
const wanted = process.argv.slice(2)
const runs = Object.entries(PHOTOGRAPHS)
  .filter(([name]) => wanted.length === 0 || wanted.includes(name))
  .map(([name, photographs]) => {
    const sources = `.cache/training-${name}.json`
    writeFileSync(
      sources,
      JSON.stringify({ mnist: resolve(CORPUS, 'pictures/mnist'), photographs }),
    )
    const files = [sources, `src-main/picture/cells/${name}.onnx`]
    const args = ['-B', 'scripts/train/train.py', name, ...files, ...FLAGS]
    return once(spawn(process.env.PYTHON ?? 'python3', args, { stdio: 'inherit', env }), 'exit')
  })
process.exitCode = (await Promise.all(runs)).every(([status]) => status === 0) ? 0 : 1
