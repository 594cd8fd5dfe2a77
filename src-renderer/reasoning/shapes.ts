import type { Review } from '../../src-shared/explain/review'
import { discs, type Shape } from '../../src-shared/explain/shapes'
import { digitBit } from '../../src-shared/model/mask'
import type { Mask } from '../../src-shared/model/vocabulary'
import { shapesOf } from '../board/board-state'

/** One link by itself, with its reason. */
export function linkShapes({ shapes, links }: Review, index: number): readonly Shape[] {
  const link = links.at(index)
  const arrows = shapesOf(shapes, 'link')
  // A link to a candidate that is not there has no arrow, and then the rest cannot be told apart.
  if (!link || arrows.length !== links.length) return [...shapes, ...(link?.shapes ?? [])]
  const arrow = arrows[index]
  return [
    arrow,
    ...discs(arrow.from, link.isStrong ? 'off' : 'on'),
    ...discs(arrow.to, link.isStrong ? 'on' : 'off'),
    ...link.shapes,
  ]
}

/** The candidates that have no disc or capsule. */
export function withoutDrawn(marks: readonly Mask[], shapes: readonly Shape[]): Mask[] {
  const left = [...marks]
  for (const shape of shapes) {
    if (shape.kind === 'candidate') left[shape.at[0]] &= ~digitBit(shape.at[1])
    if (shape.kind === 'group') for (const cell of shape.cells) left[cell] &= ~digitBit(shape.digit)
  }
  return left
}
