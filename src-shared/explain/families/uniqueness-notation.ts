// A deadly pattern's name, and then its way out, as a chain where it is one. `==` joins its escapes.
import { excludes } from '../../model/candidate'
import { cellsAmong } from '../../model/candidate-lists'
import { digitsOf } from '../../model/mask'
import type { UniquenessPattern } from '../../model/patterns/uniqueness'
import type { Candidate, Cell } from '../../model/vocabulary'
import { chainCode, type Term, termOf } from '../eureka'
import { setLinkCode } from '../nodes'
import type { Scene } from '../scene'
import { spots } from '../shapes'

/** `UR(79)r13c45: (2)r1c4 == (2)r1c5`. */
export const deadlyCode = (pattern: UniquenessPattern, scene: Scene): string =>
  `${nameCode(pattern, scene)}: ${wayCode(pattern, scene)}`

function nameCode({ pair, escapes }: UniquenessPattern, scene: Scene): string {
  if (!pair) return `BUG+${new Set(escapes.map(([cell]) => cell)).size}`
  const cells = scene.step.deadly ?? []
  const isAvoidable = cells.some((cell) => scene.position.digits[cell])
  const name = cells.length > 4 ? 'UL' : isAvoidable ? 'AR' : 'UR'
  return `${name}${scene.candidatesCode(pair, cells)}`
}

function wayCode({ escapes, way }: UniquenessPattern, scene: Scene): string {
  const { position, step } = scene
  const roof = cellsAmong(escapes)
  const term = (...candidates: Candidate[]): Term => termOf(scene, candidates)
  const escapesIn = (cell: Cell): Term => term(...escapes.filter(([at]) => at === cell))
  const either = roof.length === 2 ? [escapesIn(roof[0]), '==', escapesIn(roof[1])] : undefined
  const anyEscape = chainCode(either ?? [term(...escapes)])

  if ('cells' in way) {
    const { cells, digits } = way
    const extras = [...new Set(escapes.map(([, digit]) => digit))]
    const isLoop =
      way.by === 'naked-subset' &&
      extras.length === 2 &&
      digitsOf(scene.digitsIn(cells)).length === digits.length
    if (isLoop) {
      const [a, b] = extras.map((extra) => term(...escapes.filter(([, digit]) => digit === extra)))
      const set = { code: setLinkCode({ cells, digits }, [extras[1]], [extras[0]], scene) }
      return `${chainCode([a, '==', b, '-', set])} - loop`
    }
    const kind = way.by === 'naked-subset' ? 'naked' : 'hidden'
    return `${anyEscape}, ${kind} set (${scene.digitsCode(digits)}) with ${scene.cellsCode(cells)}`
  }
  if (!('digit' in way)) return anyEscape

  const { digit, houses } = way
  const at = (cell: Cell): Term => term([cell, digit])
  if (way.by === 'strong-link' && either)
    return `${chainCode([...either, '-', at(roof[1]), '=', at(roof[0])])} - loop`

  // An escape keeps the digit out of its cell, which sends it to the other end of a strong link.
  const links = houses.map((house) => position.cellsWith(house, digit))
  const isDecisive = (candidates: readonly Candidate[]): boolean =>
    candidates.every((each) =>
      step.eliminate.every((victim) => excludes(position.layout, each, victim)),
    )
  const [first, second] = roof.map((cell): (Term | string)[] | undefined => {
    if (isDecisive(escapes.filter(([each]) => each === cell))) return []
    const other = links
      .filter((link) => link.length === 2 && link.includes(cell))
      .flat()
      .find((end) => end !== cell && isDecisive([[end, digit]]))
    return other === undefined ? undefined : ['-', at(cell), '=', at(other)]
  })
  if (either && first && second) return chainCode([...first.toReversed(), ...either, ...second])
  const codes = links.map(([one, ...rest]) =>
    chainCode(rest.length > 0 ? [at(one), '=', term(...spots(rest, digit))] : [at(one)]),
  )
  return `strong links ${codes.join(' and ')}`
}
