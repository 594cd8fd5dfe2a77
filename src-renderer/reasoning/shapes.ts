import type { Review } from '../../src-shared/explain/review'
import { discs, type Shape } from '../../src-shared/explain/shapes'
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
