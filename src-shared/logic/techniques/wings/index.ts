import { patternsOf, type Technique } from '../../technique'
import { tightSearch } from '../../trim'
import { remotePairs, wWings } from './bivalue-pairs'
import { pivotWings } from './pivot-wings'
import { wxyzWings } from './wxyz-wings'

export const xyWing: Technique = {
  id: 'xy-wing',
  name: 'XY-Wing',
  family: 'wings',
  rating: 4.2,
  idea: 'Either digit of a two-candidate pivot forces the same digit into one of two pincers, so it leaves the cells that see both.',
  lesson:
    'Look for a pivot cell with two candidates, X and Y, that sees two more such cells: one with X and Z, one with Y and Z. If the pivot is X, the first pincer is Z; if it is Y, the second is. One pincer is Z either way, so Z leaves every cell that sees both.',
  names: patternsOf('pivot-wing', ({ pivot, digit }, position) => !position.has(pivot, digit)),
  find: (position) => pivotWings(position, 2),
}

export const xyzWing: Technique = {
  id: 'xyz-wing',
  name: 'XYZ-Wing',
  family: 'wings',
  rating: 4.4,
  idea: 'An XY-Wing whose pivot may hold the pincers’ digit too, so it leaves only the cells that see all three.',
  lesson:
    'Look for a pivot with three candidates, X, Y and Z, that sees a cell with just X and Z and another with just Y and Z. Either the pivot is Z itself, or it forces Z into a pincer. So Z leaves the cells that see all three.',
  names: patternsOf('pivot-wing', ({ pivot, digit }, position) => position.has(pivot, digit)),
  find: (position) => pivotWings(position, 3),
}

export const wingTechniques: readonly Technique[] = [
  xyWing,
  xyzWing,
  {
    id: 'w-wing',
    name: 'W-Wing',
    family: 'wings',
    rating: 4.4,
    idea: 'Two cells hold the same two digits, and a house keeps them from both being one, so the other leaves the cells that see both.',
    lesson:
      'Look for two cells with the same two candidates, X and Y, that do not see each other. Then find a house in which every place for X sees one or the other. If both cells were X, that house would have no X, so at least one is Y. Remove Y from the cells that see both.',
    names: patternsOf('w-wing'),
    find: tightSearch(wWings),
  },
  {
    id: 'remote-pairs',
    name: 'Remote Pairs',
    family: 'wings',
    rating: 4.8,
    idea: 'Two digits alternate along a chain of cells that hold only those two, so both leave the cells that see an odd and an even one.',
    lesson:
      'Look for four or more cells with the same two candidates, each seeing the next. The two digits must alternate along the chain, so cells an odd number of steps apart hold one each. A cell that sees two such cells loses both digits.',
    names: patternsOf('remote-pairs'),
    find: tightSearch(remotePairs),
  },
  {
    id: 'wxyz-wing',
    name: 'WXYZ-Wing',
    family: 'wings',
    rating: 5.5,
    idea: 'Four cells hold four digits, of which only one could repeat, so that one must appear and leaves the cells that see all its places.',
    lesson:
      'Look for four cells with only four digits between them, where three of the digits cannot repeat because their places all see each other. Those three can fill three cells at most, so the fourth digit, Z, must appear. Remove Z from the cells that see every Z in the pattern.',
    names: patternsOf('wxyz-wing', ({ cells }) => cells.length === 4),
    find: tightSearch(wxyzWings),
  },
]
