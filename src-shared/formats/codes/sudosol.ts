import type { CodeFormat } from '../format'
import { withValues } from '../marks'

const POSITION = '(?:[gv][1-9]|c[1-9]{1,9}){81}'

/** sudosol's position: `g5` is a given, `v5` is entered, `c359` lists candidates. A later one may follow. */
export const sudosol: CodeFormat = {
  pattern: new RegExp(`^\\s*(${POSITION})(?:\\s+${POSITION})?(?!\\S)`),
  decode([, position]) {
    const cells = position.split(/(?=[gvc])/)
    const digitsOf = (kind: string): number[] =>
      cells.map((cell) => (cell[0] === kind ? Number(cell[1]) : 0))
    const candidates = cells.map((cell) => [...new Set(cell.slice(1))].map(Number))
    return withValues({ size: 9, box: [3, 3], givens: digitsOf('g'), candidates }, digitsOf('v'))
  },
}
