import { range } from '../../src-shared/model/geometry'
import type { Raster } from '../../src-shared/model/picture'
import type { Puzzle } from '../../src-shared/model/puzzle'
import { symbolOf } from '../../src-shared/model/symbols'
import { seeded } from '../../src-shared/testing/puzzles'
import { loadOpenCv, rasterOf, withMats } from '../picture/opencv'

export const LIGHT = {
  ground: [255, 255, 255],
  line: [190, 195, 205],
  given: [25, 25, 30],
  value: [40, 95, 210],
  mark: [95, 100, 110],
  lit: [205, 225, 250],
}
export const DARK = {
  ground: [24, 26, 32],
  line: [70, 74, 84],
  given: [225, 228, 235],
  value: [100, 160, 240],
  mark: [160, 165, 175],
  lit: [30, 70, 130],
}

interface Drawing {
  readonly theme?: typeof LIGHT
  /** In pixels: a cell, and the space around the grid. */
  readonly cell?: number
  readonly margin?: number
  readonly highlighted?: readonly number[]
  readonly hasBorder?: boolean
  /** Whether the player's digits are in `HAND`. */
  readonly isByHand?: boolean
}

/** One stroke for each of the digits 1 to 9, through x,y points in tenths of a cell. */
const HAND = [
  '5.6,2 5.1,5 4.4,8.2',
  '3.2,3.4 4.2,2.1 5.8,2 6.4,3.4 5.3,5.6 2.8,8 5,7.7 7.4,7.9',
  '3.3,2.6 5.2,1.8 6.4,2.8 6,4 4.5,4.8 6.3,5.4 6.6,7 5.2,8.2 2.9,7.8',
  '7.6,5.8 2.4,6.3 5.9,1.7 5.3,8.5',
  '7.2,1.8 4,2.2 3.5,4.7 5.4,4.4 6.7,5.7 6.2,7.5 4.6,8.3 2.8,7.7',
  '6.3,1.7 4.5,2.9 3.3,5.6 3.5,7.6 5,8.3 6.5,7.1 6.2,5.5 4.8,5.3 3.4,6.5',
  '2.7,2.4 5,2.2 7.1,1.9 5.6,5 4.4,8.4',
  '6.5,2.6 5.3,1.8 3.8,2.6 4,4 6.2,6.2 6.1,7.7 4.5,8.3 3.2,7.4 3.9,5.8 6.7,2.8',
  '6.5,2.5 5.2,1.8 3.6,2.7 3.3,4.2 4.6,4.9 6.5,2.9 5.9,5.8 5.2,8.5',
].map((stroke) => stroke.split(' ').map((point) => point.split(',').map((it) => Number(it) / 10)))

/** A puzzle as an app shows it, in Hershey's lettering, which the networks were not trained on. */
export async function screenshot(puzzle: Puzzle, drawing: Drawing = {}): Promise<Raster> {
  const {
    theme = LIGHT,
    cell: pitch = 64,
    margin = 40,
    highlighted = [],
    hasBorder = true,
    isByHand = false,
  } = drawing
  const { size, box, givens, values, candidates, cages = [], symbols = 'numbers' } = puzzle
  const cv = await loadOpenCv()
  return withMats(cv, (mats) => {
    // Drawn at twice the size, for smooth edges.
    const side = 2 * (size * pitch + 2 * margin)
    const image = mats.hold(new cv.Mat(side, side, cv.CV_8UC4, new cv.Scalar(...theme.ground, 255)))
    const at = (x: number, y: number) =>
      new cv.Point(
        ...([x, y].map((it) => Math.round(2 * (margin + it * pitch))) as [number, number]),
      )
    const fill = (left: number, top: number, right: number, bottom: number, colour: number[]) =>
      cv.rectangle(image, at(left, top), at(right, bottom), [...colour, 255], cv.FILLED)
    const write = (text: string, x: number, y: number, height: number, colour: number[]) => {
      const scale = (2 * pitch * height) / 22
      const origin = at(x - (text.length * height * 10) / 22, y + height / 2)
      cv.putText(
        image,
        text,
        origin,
        cv.FONT_HERSHEY_SIMPLEX,
        scale,
        [...colour, 255],
        Math.round(2.2 * scale),
        cv.LINE_AA,
      )
    }
    const placeOf = (cell: number) => [cell % size, Math.floor(cell / size)]

    for (const [x, y] of highlighted.map(placeOf)) fill(x, y, x + 1, y + 1, theme.lit)
    const lines = range(size + 1).filter((line) => hasBorder || line % size > 0)
    for (const [half, colour, [rows, columns]] of [
      [0.008, theme.line, [1, 1]],
      [0.022, theme.given, box],
    ] as const) {
      for (const line of lines) {
        if (line % columns === 0) fill(line - half, 0, line + half, size, colour)
        if (line % rows === 0) fill(0, line - half, size, line + half, colour)
      }
    }
    for (const { sum, cells } of cages) {
      for (const cell of cells) {
        const [x, y] = placeOf(cell)
        for (const from of [0.08, 0.26, 0.44, 0.62, 0.8]) {
          const across = (row: number) =>
            fill(x + from, row - 0.006, x + from + 0.11, row + 0.006, theme.given)
          const down = (column: number) =>
            fill(column - 0.006, y + from, column + 0.006, y + from + 0.11, theme.given)
          if (!cells.includes(cell - size)) across(y + 0.08)
          if (!cells.includes(cell + size)) across(y + 0.92)
          if (x === 0 || !cells.includes(cell - 1)) down(x + 0.08)
          if (x === size - 1 || !cells.includes(cell + 1)) down(x + 0.92)
        }
      }
      const [x, y] = placeOf(Math.min(...cells))
      const width = 0.16 * `${sum}`.length
      fill(x + 0.04, y + 0.04, x + 0.09 + width, y + 0.29, theme.ground)
      write(`${sum}`, x + 0.06 + width / 2, y + 0.16, 0.17, theme.given)
    }
    for (const [cell, given] of givens.entries()) {
      const [x, y] = placeOf(cell)
      const digit = given || values?.[cell]
      if (digit && !given && isByHand) {
        const points = HAND[digit - 1].map(([across, down]) => at(x + across, y + down))
        for (const [i, to] of points.slice(1).entries())
          cv.line(image, points[i], to, [...theme.value, 255], 5, cv.LINE_AA)
      } else if (digit)
        write(
          symbolOf(symbols, digit),
          x + 0.5,
          y + 0.52,
          size > 9 ? 0.42 : 0.5,
          given ? theme.given : theme.value,
        )
      for (const mark of digit ? [] : (candidates?.[cell] ?? [])) {
        write(
          `${mark}`,
          x + 0.2 + 0.3 * ((mark - 1) % 3),
          y + 0.2 + 0.3 * Math.floor((mark - 1) / 3),
          0.19,
          theme.mark,
        )
      }
    }
    return rasterOf(mats.scaledDown(image, 0.5))
  })
}

interface Shot {
  readonly width?: number
  readonly height?: number
  /** Where the page's corners fall, from its top left and clockwise, as fractions of the photograph. */
  readonly corners?: readonly (readonly [number, number])[]
  /** How far the page's middle bulges, as a share of its height. */
  readonly curl?: number
  /** How bright the darker side of the photograph is, from 0 to 1. */
  readonly light?: number
}

/** A page as a camera sees it: on a table, at an angle, unevenly lit, soft and grainy. */
export async function photograph(page: Raster, shot: Shot = {}): Promise<Raster> {
  const { width = 1000, height = 800, curl = 0, light = 0.6 } = shot
  const {
    corners = [
      [0.22, 0.12],
      [0.8, 0.08],
      [0.88, 0.9],
      [0.14, 0.86],
    ],
  } = shot
  const cv = await loadOpenCv()
  const taken = withMats(cv, (mats) => {
    const places = new Float32Array(2 * page.width * page.height).map((_, i) => {
      const [x, y] = [(i >> 1) % page.width, Math.floor(i / 2 / page.width)]
      return i % 2 ? y + curl * page.height * Math.sin((Math.PI * x) / page.width) : x
    })
    const map = mats.hold(new cv.Mat(page.height, page.width, cv.CV_32FC2))
    map.data32F.set(places)
    const curled = mats.made((to) =>
      cv.remap(
        mats.of(page),
        to,
        map,
        mats.hold(new cv.Mat()),
        cv.INTER_LINEAR,
        cv.BORDER_REPLICATE,
      ),
    )
    const [from, to] = [
      [0, 0, page.width, 0, page.width, page.height, 0, page.height],
      corners.flatMap(([x, y]) => [x * width, y * height]),
    ].map((points) => mats.hold(cv.matFromArray(4, 1, cv.CV_32FC2, points)))
    const [warp, table] = [
      mats.hold(cv.getPerspectiveTransform(from, to)),
      new cv.Scalar(120, 90, 60, 255),
    ]
    const seen = mats.made((result) =>
      cv.warpPerspective(
        curled,
        result,
        warp,
        new cv.Size(width, height),
        cv.INTER_LINEAR,
        cv.BORDER_CONSTANT,
        table,
      ),
    )
    return rasterOf(mats.made((result) => cv.GaussianBlur(seen, result, new cv.Size(3, 3), 0)))
  })
  const random = seeded(1)
  const grain = range(9973).map(() => random(9))
  const data = Uint8Array.from(taken.data).map((level, i) => {
    const share = (((i >> 2) % width) / width + (i >> 2) / width / height) / 2
    return i % 4 === 3
      ? 255
      : level * (light + (0.9 - light) * share) + grain[(i >> 2) % grain.length]
  })
  return { width, height, data }
}

/** Pictures of one size on a page, so many to a row. */
export function tiled(pictures: readonly Raster[], columns: number): Raster {
  const [{ width: side }] = pictures
  const [width, height] = [columns * side, Math.ceil(pictures.length / columns) * side]
  const data = new Uint8Array(4 * width * height).fill(255)
  for (const [i, picture] of pictures.entries()) {
    for (const y of range(side)) {
      const row = picture.data.subarray(4 * y * side, 4 * (y + 1) * side)
      data.set(row, 4 * ((Math.floor(i / columns) * side + y) * width + (i % columns) * side))
    }
  }
  return { width, height, data }
}
