import * as v from 'valibot'
import { defaultBox, numberedHouses, range } from '../geometry'
import { boxCells, hasRectangularBoxes } from './boxes'
import type { GridShape } from './definition'
import { type Exchange, fpuzzlesFlag } from './exchange'
import type { RegisteredRule } from './registration'

/** Group n is the n-th cell of every box. */
interface DisjointGroups {
  readonly kind: 'disjoint-groups'
}

const RULE: DisjointGroups = { kind: 'disjoint-groups' }

/** ISS goes by the usual boxes, whichever the grid has. */
const hasUsualBoxes = ({ size, box }: GridShape): boolean => box[0] === defaultBox(size)?.[0]

const exchange: Exchange<DisjointGroups> = {
  names: [{ pattern: /^disjoint/, name: 'disjoint groups', example: [RULE] }],
  fpuzzles: fpuzzlesFlag('disjointgroups', RULE),
  iss: {
    read: {
      DisjointSets: (args) =>
        hasUsualBoxes(args.grid) ? [RULE] : args.refuse('goes by boxes that the grid lacks'),
    },
    write: (_, grid) => (hasUsualBoxes(grid) ? [{ type: 'DisjointSets' }] : []),
  },
}

export const disjointGroups: RegisteredRule<DisjointGroups> = {
  exchange,
  schema: v.object({ kind: v.literal('disjoint-groups') }),
  fault: (_, grid) =>
    hasRectangularBoxes(grid)
      ? undefined
      : 'disjoint groups go by a cell’s place in a rectangular box, and this grid has no such boxes',
  compile(_, { size, box }) {
    const boxes = boxCells(box)
    const groups = range(size).map((slot) => boxes.map((cells) => cells[slot]))
    return {
      houses: numberedHouses({ kind: 'extra', noun: 'disjoint group', letter: 'g' }, groups),
    }
  },
  forms: [
    {
      id: 'disjoint-groups',
      label: 'Disjoint groups',
      site: 'grid',
      make: () => RULE,
    },
  ],
  name: () => 'Disjoint Groups',
  sentence: () =>
    'The cells at the same place in their boxes are a disjoint group, which holds every digit once.',
}
