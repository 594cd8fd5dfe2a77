import { patternsOf, type Technique } from '../../technique'
import { tightSearch } from '../../trim'
import { emptyRectangles } from './empty-rectangles'
import { shapeOf, type Turbot, turbots } from './turbots'

const shaped = (...shapes: Turbot['shape'][]): Pick<Technique, 'names' | 'find'> => ({
  names: patternsOf('turbot', ({ pairs }, { geometry }) =>
    shapes.includes(shapeOf(geometry, ...pairs)),
  ),
  find: tightSearch((position) =>
    turbots(position)
      .filter(({ shape }) => shapes.includes(shape))
      .sort((a, b) => shapes.indexOf(a.shape) - shapes.indexOf(b.shape))
      .map(({ finding }) => finding),
  ),
})

export const turbotTechniques: readonly Technique[] = [
  {
    id: 'skyscraper',
    name: 'Skyscraper',
    family: 'turbots',
    rating: 4.0,
    idea: 'A digit has two places in each of two parallel lines, level at one end, so it leaves the cells that see both other ends.',
    lesson:
      'Look for two parallel lines in which a digit has just two places, with one end of each level with the other. Those two ends see each other, so at most one holds the digit. Then at least one of the far ends does, and the digit leaves every cell that sees both.',
    ...shaped('skyscraper'),
  },
  {
    id: 'two-string-kite',
    name: '2-String Kite',
    family: 'turbots',
    rating: 4.1,
    idea: 'A digit has two places in a row and two in a column, one of each in the same box, so it leaves the cell that sees both other ends.',
    lesson:
      'Look for a row and a column in which a digit has just two places, with one end of each in the same box. The box has room for only one of those two. So at least one of the far ends holds the digit, and it leaves the cell that sees both.',
    ...shaped('kite'),
  },
  {
    id: 'turbot-fish',
    name: 'Turbot Fish',
    family: 'turbots',
    rating: 4.2,
    idea: 'A digit has two places in each of any two houses, and two of them see each other, so it leaves the cells that see the other two.',
    lesson:
      'Find two houses of any kind in which a digit has just two places, where a place in one sees a place in the other. Those two cannot both hold the digit, so at least one of the other two does. The digit leaves every cell that sees both of those.',
    ...shaped('other', 'skyscraper', 'kite'),
  },
  {
    id: 'empty-rectangle',
    name: 'Empty Rectangle',
    family: 'turbots',
    rating: 4.3,
    idea: 'A digit’s places in a box lie in one row and one column, which turns a line with two places round the corner.',
    lesson:
      'Look for a box where a digit’s places all lie on one row and one column, like a cross or an L. Then find a line outside it with just two places for the digit, one of them on an arm of the cross. If that place holds the digit, the box must use its other arm; if not, the line’s far place holds it. The cell that lies on the other arm and sees the far place loses the digit either way.',
    requires: ['boxes'],
    names: patternsOf('empty-rectangle'),
    find: tightSearch(emptyRectangles),
  },
]
