import * as v from 'valibot'
import { cellsFault, range } from '../../geometry'
import { maskOf } from '../../mask'
import { cellName } from '../../notation'
import type { Cell, Digit, Fault } from '../../vocabulary'
import type { ListedRuleDefinition } from '../definition'
import { centreOf, type RuleShape } from '../shape'

export const PARITIES = ['odd', 'even'] as const

export interface OddEven {
  readonly kind: 'odd-even'
  readonly parity: (typeof PARITIES)[number]
  readonly cell: Cell
}

export const digitsOfParity = (size: number, parity: OddEven['parity']): Digit[] =>
  range(size + 1).filter((digit) => digit > 0 && digit % 2 === (parity === 'odd' ? 1 : 0))

const paritiesOf = (rules: readonly OddEven[]): OddEven['parity'][] =>
  PARITIES.filter((parity) => rules.some((rule) => rule.parity === parity))

function fault(size: number, { parity, cell }: OddEven, all: readonly OddEven[]): Fault {
  return all.some((other) => other.cell === cell && other.parity !== parity)
    ? `${cellName(size, cell)} is marked both odd and even`
    : undefined
}

export const definition: ListedRuleDefinition<OddEven> = {
  schema: v.object({ kind: v.literal('odd-even'), parity: v.picklist(PARITIES), cell: v.number() }),
  usesValues: true,
  fault: (rules, { size }) =>
    rules
      .map(
        (rule) =>
          cellsFault(size, `an ${rule.parity} cell`, [rule.cell]) ?? fault(size, rule, rules),
      )
      .find(Boolean),
  compile(rules, { size }) {
    const digits = {
      odd: maskOf(digitsOfParity(size, 'odd')),
      even: maskOf(digitsOfParity(size, 'even')),
    }
    return {
      candidates: rules.map(({ parity, cell }) => ({
        name: `an ${parity} cell`,
        cell,
        digits: digits[parity],
      })),
    }
  },
  name: (rules) =>
    paritiesOf(rules)
      .map((parity) => ({ odd: 'Odd', even: 'Even' })[parity])
      .join('-'),
  sentence: (rules) =>
    paritiesOf(rules)
      .map((parity) => `A grey ${parity === 'odd' ? 'circle' : 'square'} holds an ${parity} digit.`)
      .join(' '),
  shapes: (rules, { size }) =>
    rules.flatMap(({ parity, cell }): RuleShape[] => [
      {
        kind: parity === 'odd' ? 'circle' : 'square',
        at: centreOf(size, cell),
        radius: parity === 'odd' ? 0.43 : 0.41,
        fill: 'silver',
      },
      { kind: 'label', cell, text: parity },
    ]),
  forms: PARITIES.map((parity) => ({
    id: `${parity}-cell`,
    label: parity === 'odd' ? 'Odd cell' : 'Even cell',
    site: 'cell',
    make: ([cell]) => ({ kind: 'odd-even', parity, cell }),
  })),
}
