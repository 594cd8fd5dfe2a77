// How the pointer and the keyboard make a learner's marks.
import { digitsOf } from '../../src-shared/model/mask'
import type { Candidate, Cell } from '../../src-shared/model/vocabulary'
import { CELL, distance } from '../board/metrics'
import { metricsOf } from '../board/rule-drawing'
import { isForBoard, selection } from '../board/selection.svelte'
import { numeralOf } from '../board/typing'
import { isAdditive, isEraseKey, isShortcut } from '../services/keys'
import type { Attempt, Tool } from './attempt.svelte'

const boardUnder = ({ target }: Event): Element | null => (target as Element).closest('#board')

/** A click on a candidate's own spot marks it. Elsewhere in a cell it only selects. */
export function markByPointer(attempt: Attempt, event: MouseEvent): void {
  const board = boardUnder(event)?.getBoundingClientRect()
  if (!board || attempt.isUnmarked || isAdditive(event)) return
  const { position, practice } = attempt
  const metrics = metricsOf(practice.puzzle)
  const scale = (position.size * CELL) / board.width
  const point = { x: (event.clientX - board.x) * scale, y: (event.clientY - board.y) * scale }
  const away = (candidate: Candidate): number => distance(metrics.spot(candidate), point)
  const nearest = digitsOf(position.candidates[selection.cursor])
    .map((digit): Candidate => [selection.cursor, digit])
    .sort((a, b) => away(a) - away(b))
    .at(0)
  const isDrag = selection.cells.length > 1
  if (nearest && !isDrag && away(nearest) <= metrics.discRadius * 1.25) attempt.toggle([nearest])
}

/** A digit marks itself in the selected cells, with Shift by the other tool. */
export function markByKey(attempt: Attempt, event: KeyboardEvent): void {
  if (attempt.step || !isForBoard(event) || isShortcut(event)) return
  const { cells } = selection
  const digit = numeralOf(event)
  const other: Tool = attempt.tool === 'place' ? 'eliminate' : 'place'
  if (digit) {
    const candidates = cells.map((cell): Candidate => [cell, digit])
    attempt.toggle(candidates, event.shiftKey && !attempt.isUnmarked ? other : attempt.tool)
  } else if (isEraseKey(event.key)) {
    attempt.keep(([cell]) => !cells.includes(cell))
  } else if (event.key === 'Enter' && boardUnder(event)) attempt.check()
  else return
  event.preventDefault()
}

/** What a screen reader says of a cell's marks. */
export function describeMarks({ marks, isUnmarked }: Attempt, cell: Cell): string {
  if (isUnmarked) return ''
  const said = (tool: Tool, verb: string): string[] => {
    const digits = marks[tool].flatMap((mark) => (mark[0] === cell ? mark[1] : []))
    return digits.length > 0 ? [`marked to ${verb} ${digits.join(' ')}`] : []
  }
  return [...said('place', 'place'), ...said('eliminate', 'remove')].join(', ')
}
