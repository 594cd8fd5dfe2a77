import type { Exchange } from '../exchange'
import { digitsOfParity, type OddEven, PARITIES } from './definition'

const kind = 'odd-even'

export const exchange: Exchange<OddEven> = {
  names: [
    {
      pattern: /^(odd|even|oddeven|evenodd|parity)s?$/,
      name: 'odd or even cells',
      example: [{ kind, parity: 'odd', cell: 0 }],
    },
  ],
  fpuzzles: {
    read: (source) =>
      PARITIES.flatMap((parity) =>
        // Early versions kept it in the cell.
        [
          ...source.take(parity, (clue) => [clue.cell()]),
          ...source.takeCells('parity', parity),
        ].map((cell): OddEven => ({ kind, parity, cell })),
      ),
    write: (rules) => rules.map(({ parity, cell }) => [parity, { cell }]),
  },
  // ISS has no such rule, but lists the cell's candidates.
  iss: {
    read: {
      Given(args) {
        const listed = String(args.words.slice(1))
        const parity = PARITIES.find(
          (each) => String(digitsOfParity(args.grid.size, each)) === listed,
        )
        return parity && [{ kind, parity, cell: args.cell(0) }]
      },
    },
    write: (rules, { size }) =>
      rules.map(({ parity, cell }) => ({
        type: 'Given',
        cells: [cell],
        after: digitsOfParity(size, parity),
      })),
  },
}
