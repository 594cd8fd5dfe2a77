import type { Raster } from '../../src-shared/model/picture'

/**
 * Lays pixels on a ground, in place. It is white, unless the picture is mostly clear and what
 * shows is light: that is ink meant for a dark page, and would vanish.
 */
export function makeOpaque(data: Raster['data']): void {
  let cover = 0
  let light = 0
  for (let at = 0; at < data.length; at += 4) {
    cover += data[at + 3]
    light += data[at + 3] * (data[at] + data[at + 1] + data[at + 2])
  }
  const full = (data.length / 4) * 255
  if (cover === full) return
  const ground = cover < full / 2 && light > cover * 3 * 160 ? 0 : 255
  for (let at = 0; at < data.length; at += 4) {
    const alpha = data[at + 3] / 255
    if (alpha === 1) continue
    for (let channel = at; channel < at + 3; channel++) {
      data[channel] = Math.round(data[channel] * alpha + ground * (1 - alpha))
    }
    data[at + 3] = 255
  }
}
