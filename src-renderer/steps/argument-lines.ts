import type { Inference } from '../../src-shared/explain/explanation'
import type { Shape } from '../../src-shared/explain/shapes'

/** One line of an argument, where it stands among the others. */
export interface ArgumentLine {
  readonly inference: Inference
  readonly siblings: readonly Inference[]
  readonly parent?: ArgumentLine
  readonly depth: number
  readonly isOpen: boolean
}

/** The lines that show. Cases start open and inner arguments shut, unless they are `toggled`. */
export function visibleLines(
  siblings: readonly Inference[],
  toggled: ReadonlySet<Inference>,
  parent?: ArgumentLine,
): ArgumentLine[] {
  return siblings.flatMap((inference) => {
    const { inner, shapes } = inference
    const isCase = shapes.length === 0
    const isOpen = inner !== undefined && isCase !== toggled.has(inference)
    const line = { inference, siblings, parent, depth: parent ? parent.depth + 1 : 0, isOpen }
    return inner && isOpen ? [line, ...visibleLines(inner, toggled, line)] : line
  })
}

function shapesBefore({ inference, siblings, parent }: ArgumentLine): Shape[] {
  const earlier = siblings.slice(0, siblings.indexOf(inference)).flatMap(({ shapes }) => shapes)
  return parent ? [...shapesBefore(parent), ...earlier] : earlier
}

/** The argument so far, as the board shows it while a line is read. */
export function shapesAt(line: ArgumentLine): Shape[] {
  const { focus = [], shapes } = line.inference
  return [...shapesBefore(line), ...focus, ...shapes]
}
