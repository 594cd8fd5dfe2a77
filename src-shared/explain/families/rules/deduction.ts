import { cluesOfKind, consequenceOf, DEDUCTIONS } from '../../../model/deductions'
import type { Position } from '../../../model/position'
import type { Constraint } from '../../../model/rules/definition'
import type { TechniqueId } from '../../../model/technique'
import type { Cell } from '../../../model/vocabulary'
import { parseTruths } from '../../../model/truth'
import type { Explanation } from '../../explanation'
import { withMentions } from '../../mentions'
import type { Scene } from '../../scene'
import { bands, clueShapesIn, discs } from '../../shapes'
import { say } from '../../words'

/** The clues that join the cells of a step that cites only cells, as the signs of a count do. */
function joiningClues({ layout }: Position, id: TechniqueId, cells: readonly Cell[]): Constraint[] {
  return DEDUCTIONS.filter((each) => each.id === id)
    .flatMap(({ kind }) => cluesOfKind(layout, kind))
    .filter((clue) => clue.cells.filter((cell) => cells.includes(cell)).length > 1)
}

export function explainDeduction(scene: Scene): Explanation {
  const { step, position } = scene
  const found = consequenceOf(step, position)
  if (!found) throw new Error(`${step.technique} does not give this step.`)
  const truths = parseTruths(position, step.because)
  const cited = truths.flatMap((truth) => (truth.kind === 'constraint' ? truth.constraint : []))
  const houses = [...new Set(truths.flatMap((truth) => ('house' in truth ? truth.house.id : [])))]
  const shown = (found.shown ?? []).filter((candidate) => position.has(...candidate))
  const cells = [...shown, ...step.eliminate].map(([cell]) => cell)
  const isOfCells = truths.length > 1 && truths.every(({ kind }) => kind === 'cell')
  const clues = isOfCells ? joiningClues(position, step.technique, cells) : cited
  return {
    words: say`${withMentions(found.reason(step.eliminate), position.layout)} So ${scene.conclusion()}.`,
    notation: step.because.join(', '),
    shapes: [
      ...bands(houses, 'base'),
      ...clues.flatMap((clue) => clueShapesIn(position, clue)),
      ...discs(shown, 'pattern'),
    ],
  }
}
