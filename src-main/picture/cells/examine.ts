import { range } from '../../../src-shared/model/geometry'
import type { Raster } from '../../../src-shared/model/picture'
import {
  type CellEvidence,
  colourDistance,
  type GridEvidence,
  likeliest,
} from '../../../src-shared/picture/evidence'
import { BORDER, CELL } from '../grid/straighten'
import { shrunk } from '../opencv'
import { type Crop, cropper, isFlat, stylesOf, usualPeak } from './ink'
import { infer, type Logits, sigmoid, softmax } from './networks'

/** The cells of a straightened grid, cut out at the scale of one network. */
class Crops {
  readonly all: readonly Crop[]
  readonly peak: number
  private readonly cut: (left: number, top: number) => Crop

  constructor(
    picture: Raster,
    private readonly size: number,
    private readonly scale: number,
  ) {
    this.cut = cropper(picture, Math.round(1.2 * CELL * scale))
    this.all = range(size * size).map((cell) => this.shifted(cell, 0, 0))
    this.peak = usualPeak(this.all)
  }

  shifted(cell: number, across: number, down: number): Crop {
    const start = (line: number): number => Math.round((BORDER + (line - 0.1) * CELL) * this.scale)
    return this.cut(start(cell % this.size) + across, start(Math.floor(cell / this.size)) + down)
  }
}

const SYMBOL_SCALE = 2 / 3

/** A cell that is not plain is looked at again from these places, and the answers are averaged. */
const SHIFTS = [
  [-2, -1],
  [1, -2],
  [2, 1],
  [-1, 2],
] as const
/** As a share of a digit's ink: anything fainter is not pencil. */
const FAINT = 0.12
const PLAIN = 0.98
const MOST_LOOKED_AT_AGAIN = 16

/** A first look at a straightened grid, which may not be upright. */
interface Glance {
  /** The quarter turns clockwise by which its digits are turned. */
  readonly turns: number
  /** Looks closely. It is of use only where the digits are upright. */
  examine(): Promise<GridEvidence>
}

export async function glanceAt(straight: Raster, size: number): Promise<Glance> {
  const small = new Crops(await shrunk(straight, straight.width * SYMBOL_SCALE), size, SYMBOL_SCALE)
  const first = await infer('symbols', small.all, small.peak)
  // Only what is turned, or upright and filled, votes.
  const votes = first.map(({ symbol, turn }) =>
    softmax(turn).map((chance, turns) => (turns ? chance : chance * (1 - softmax(symbol)[0]))),
  )
  const totals = range(4).map((turns) =>
    votes.reduce((sum, vote) => sum + vote[turns], turns ? 0 : 2),
  )

  async function examine(): Promise<GridEvidence> {
    const large = new Crops(straight, size, 1)
    const flat = isFlat(large.all)
    const symbols = await averaged('symbols', small, first, surenessOf)
    const styles = stylesOf(large.all)
    const chances = symbols.map(({ symbol }) => softmax(symbol))
    const mayHaveMarks = (cell: number): boolean =>
      size <= 9 &&
      chances[cell][0] > 0.5 &&
      colourDistance(styles[cell].ink, styles[cell].ground) > FAINT * large.peak
    const notes = await notesOf(large, size, flat, mayHaveMarks)
    const cells = styles.map((style, cell): CellEvidence => ({
      ...style,
      symbols: chances[cell],
      handwritten: softmax(symbols[cell].handwritten)[1],
      marks: notes[cell].marks.map(sigmoid),
      walls: notes[cell].walls.map(sigmoid),
      sums: sumsOf(notes[cell]),
    }))
    return { size, cells, isFlat: flat }
  }
  return { turns: likeliest(totals), examine }
}

const surenessOf = ({ symbol }: Logits<'symbols'>): number => Math.max(...softmax(symbol))

const NO_NOTES: Logits<'notes'> = {
  marks: range(9).map(() => -Infinity),
  walls: range(4).map(() => -Infinity),
  tens: range(10).map(() => 0),
  units: range(11).map((figure) => (figure === 10 ? 0 : -Infinity)),
}

/** A photograph or a large grid seldom has cages, so its diagonal shows whether to look at every cell. */
async function notesOf(
  crops: Crops,
  size: number,
  isExact: boolean,
  mayHaveMarks: (cell: number) => boolean,
): Promise<Logits<'notes'>[]> {
  const notes = crops.all.map(() => NO_NOTES)
  async function lookAt(isWanted: (cell: number) => boolean): Promise<void> {
    const cells = range(notes.length).filter((cell) => notes[cell] === NO_NOTES && isWanted(cell))
    const seen = await infer(
      'notes',
      cells.map((cell) => crops.all[cell]),
      crops.peak,
    )
    for (const [i, cell] of cells.entries()) notes[cell] = seen[i]
  }
  await lookAt((cell) => cell % (size + 1) === 0)
  const mayHaveCages = (isExact && size <= 9) || notes.some(({ walls }) => Math.max(...walls) > 0)
  await lookAt((cell) => mayHaveCages || mayHaveMarks(cell))
  return isExact ? averaged('notes', crops, notes, plainnessOfNotes) : notes
}

/** The units have an eleventh class, for no sum. */
function sumsOf(logits: Logits<'notes'>): number[] {
  const [tens, units] = [logits.tens, logits.units].map(softmax)
  return range(100).map((sum) => (sum ? tens[Math.floor(sum / 10)] * units[sum % 10] : units[10]))
}

function plainnessOfNotes(logits: Logits<'notes'>): number {
  const decisions = [...logits.marks, ...logits.walls].map((logit) => sigmoid(Math.abs(logit)))
  return Math.min(...decisions, logits.walls[0] > 0 ? Math.max(...sumsOf(logits)) : 1)
}

async function averaged<Network extends 'symbols' | 'notes'>(
  network: Network,
  crops: Crops,
  first: readonly Logits<Network>[],
  plainness: (logits: Logits<Network>) => number,
): Promise<Logits<Network>[]> {
  const plain = first.map(plainness)
  const unclear = range(first.length)
    .filter((cell) => plain[cell] < PLAIN)
    .sort((a, b) => plain[a] - plain[b])
    .slice(0, MOST_LOOKED_AT_AGAIN)
  const again = await infer(
    network,
    unclear.flatMap((cell) => SHIFTS.map(([x, y]) => crops.shifted(cell, x, y))),
    crops.peak,
  )
  return first.map((logits, cell) => {
    const at = unclear.indexOf(cell) * SHIFTS.length
    if (at < 0) return logits
    const looks: Record<string, number[]>[] = [logits, ...again.slice(at, at + SHIFTS.length)]
    const means = Object.entries(looks[0]).map(([name, values]) => [
      name,
      values.map((_, i) => looks.reduce((sum, look) => sum + look[name][i], 0) / looks.length),
    ])
    return Object.fromEntries(means) as Logits<Network>
  })
}
