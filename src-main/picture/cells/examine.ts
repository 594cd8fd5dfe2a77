import { range } from '../../../src-shared/model/geometry'
import type { Raster } from '../../../src-shared/model/picture'
import {
  type CellEvidence,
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
const PLAIN = 0.98
const MOST_LOOKED_AT_AGAIN = 16

/** A first look at a straightened grid, which may not be upright. */
export interface Glance {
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
    const symbols = await averaged('symbols', small, first, ({ symbol }) =>
      Math.max(...softmax(symbol)),
    )
    const flat = isFlat(large.all)
    const notes = await notesOf(large, size, flat)
    const cells = stylesOf(large.all).map((style, cell): CellEvidence => ({
      ...style,
      symbols: softmax(symbols[cell].symbol),
      handwritten: softmax(symbols[cell].handwritten)[1],
      marks: notes[cell].marks.map(sigmoid),
      walls: notes[cell].walls.map(sigmoid),
      sums: sumsOf(notes[cell]),
    }))
    return { size, cells, isFlat: flat }
  }
  return { turns: likeliest(totals), examine }
}

/** Marks are not read above 9x9, so there the first row shows whether to look for cages at all. */
async function notesOf(crops: Crops, size: number, isExact: boolean): Promise<Logits<'notes'>[]> {
  const top = await infer('notes', crops.all.slice(0, size), crops.peak)
  const bare = top.filter(({ walls }) => Math.max(...walls) < 0)
  if (size > 9 && bare.length === size) return crops.all.map(() => bare[0])
  const all = [...top, ...(await infer('notes', crops.all.slice(size), crops.peak))]
  return isExact ? averaged('notes', crops, all, plainnessOfNotes) : all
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
