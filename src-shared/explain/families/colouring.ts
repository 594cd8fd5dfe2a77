import { range } from '../../model/geometry'
import type { Coloured, ColouringPattern, Rivals } from '../../model/patterns/colouring'
import type { Candidate } from '../../model/vocabulary'
import { isRepeat } from '../bars'
import type { Inference } from '../explanation'
import type { Explainers, Scene } from '../scene'
import { arrow, bands, discs, frames, tintedDisc, type Role, type Shape } from '../shapes'
import { list, plainText, say, type Mention, type Words } from '../words'

export const colouringExplainers: Explainers<ColouringPattern> = {
  colouring(pattern, scene) {
    const palette = new Palette(pattern, scene)
    const { coloured, verdict, rivals } = pattern
    const verdictShapes = [
      ...rivals.map(([from, to]) => arrow([from], [to], 'weak')),
      ...(verdict.by === 'emptied-cell' ? frames([verdict.cell], 'off') : []),
    ]
    return {
      words: say`${palette.legend()} ${palette.verdict()}`,
      notation: palette.code(),
      shapes: [...coloured.flatMap(shapesOf), ...verdictShapes],
      argument: () => [
        ...coloured.map((each) => palette.inference(each)),
        {
          words: palette.verdict(),
          shapes: [...verdictShapes, ...discs(scene.step.eliminate, 'eliminated')],
        },
      ],
    }
  },
}

const shapesOf = ({ at, colour, from }: Coloured): Shape[] => [
  tintedDisc(at, colour),
  ...(from ? [arrow([from], [at], 'strong')] : []),
]

/** What the first four tints look like, in both themes. */
const COLOURS = ['blue', 'orange', 'green', 'purple']

/** Longer lists are left to the picture and the argument. */
const MAX_LISTED = 12

/** The phrases for one colouring. */
class Palette {
  /** The digit, where every coloured candidate has the same one. */
  private readonly digit: string | undefined
  private readonly colours: number[]

  constructor(
    private readonly pattern: ColouringPattern,
    private readonly scene: Scene,
  ) {
    const { coloured, rivals } = pattern
    const all = [...coloured.map(({ at }) => at), ...rivals.flat()]
    const [[, digit]] = all
    this.digit = all.every((at) => at[1] === digit) ? scene.digit(digit) : undefined
    this.colours = [...new Set(coloured.map(({ colour }) => colour))].sort((a, b) => a - b)
  }

  legend(): Words {
    const { digit, colours } = this
    const rule = digit
      ? `Where a house has two places for ${digit}, give them opposite colours`
      : 'Where a cell has two candidates, or a house two places for a digit, give them opposite colours'
    const outcome =
      colours.length > 2
        ? say`Either ${this.colour(0)} or ${this.colour(1)} is true throughout, and so is either ${this.colour(2)} or ${this.colour(3)}.`
        : say`One colour is true throughout, and the other false.`
    if (this.pattern.coloured.length > MAX_LISTED) return say`${rule}. ${outcome}`
    const groups = colours.map(
      (colour) =>
        say`${colour > 0 ? '; ' : ''}${this.colour(colour)} for ${list(this.members(colour).map((at) => this.name(at)))}`,
    )
    return say`${rule}: ${groups.flat()}. ${outcome}`
  }

  verdict(): Words {
    const { scene } = this
    const { verdict, rivals } = this.pattern
    const conclusion = scene.conclusion()
    const [[a, b]] = rivals
    switch (verdict.by) {
      case 'trap':
        return say`Either colour rules out ${this.victims(rivals)}, so ${conclusion}.`
      case 'clash':
        return say`But ${this.name(b)} and ${this.name(a)} are both ${this.colour(0)} and cannot both ${this.digit ? `be ${this.digit}` : 'hold'}. That colour is false, so ${conclusion}.`
      case 'emptied-cell':
        return say`If ${this.colour(0)} were true, ${list(rivals.map(([at]) => this.name(at)))} would leave ${scene.cell(verdict.cell, 'off')} with no candidate. That colour is false, so ${conclusion}.`
      case 'bridge':
        return say`${this.bridges()}, so ${conclusion}.`
      case 'double-bridge': {
        const bridges = rivals.slice(0, 2).map((bridge) => this.sees(bridge))
        return say`${list(bridges)}, so ${this.colour(0)} would rule out both ${this.colour(2)} and ${this.colour(3)}. It is false and ${this.colour(1)} true, so ${conclusion}.`
      }
    }
  }

  inference(coloured: Coloured): Inference {
    const { at, colour, from, house } = coloured
    const { scene } = this
    const shapes = shapesOf(coloured)
    const subject = say`the ${scene.digit(at[1])} in ${{ ...scene.cell(at[0]), tint: colour }}`
    if (!from) return { words: say`Colour ${subject} ${this.colour(colour)}.`, shapes }
    const reason =
      house === undefined
        ? say`${scene.cell(at[0])} is ${scene.digits([from[1], at[1]], 'or')}`
        : scene.onlyPlaces(house, at[1], [from[0], at[0]])
    return {
      words: say`${reason}, so ${subject} is ${this.colour(colour)}.`,
      shapes,
      focus: house === undefined ? frames([at[0]], 'pattern') : bands([house], 'base'),
    }
  }

  /** `(5)r1c1,r4c5 / (5)r1c5`: a slash between opposite colours, a semicolon between clusters. */
  code(): string {
    const { scene } = this
    const codes = this.colours.map((colour) => {
      const members = this.members(colour)
      return [...new Set(members.map(([, digit]) => digit))]
        .sort((a, b) => a - b)
        .map((digit) => {
          const cells = members.filter((at) => at[1] === digit).map(([cell]) => cell)
          return `(${scene.digit(digit)})${scene.cellsCode(cells)}`
        })
        .join(' ')
    })
    return codes.map((code, i) => (i === 0 ? code : `${i % 2 ? ' / ' : '; '}${code}`)).join('')
  }

  /** Each bridge, with the victims that follow it. */
  private bridges(): Words {
    const { rivals } = this.pattern
    const starts = rivals.flatMap(([, to], i) => (this.colourOf(to) === undefined ? [] : [i]))
    return starts.flatMap((start, i) => {
      const [one, other] = rivals[start].map((at) => this.colour((this.colourOf(at) ?? 0) ^ 1))
      const victims = this.victims(rivals.slice(start + 1, starts.at(i + 1)))
      return say`${i > 0 ? '. Likewise ' : ''}${this.sees(rivals[start])}, so ${one} or ${other} is true. Either rules out ${victims}`
    })
  }

  private sees([from, to]: Rivals): Words {
    const isSeen = from[0] === to[0] || isRepeat(this.scene.position.layout, from, to)
    return say`${this.name(from)} ${isSeen ? 'sees' : 'rules out'} ${this.name(to)}`
  }

  /** `r5c8 and r5c9 (by r2c9 or r5c4)`. There are two `rivals` for each victim. */
  private victims(rivals: readonly Rivals[]): Words {
    const victims = range(rivals.length / 2).map((i) => {
      const [[first, victim], [second]] = rivals.slice(i * 2)
      return {
        name: this.name(victim, 'eliminated'),
        by: say`${this.name(first)} or ${this.name(second)}`,
      }
    })
    const alike = new Map(victims.map(({ by }) => [plainText(by), by]))
    return list(
      [...alike].map(([key, by]) => {
        const names = victims.filter((each) => plainText(each.by) === key).map(({ name }) => name)
        return say`${list(names)} (by ${by})`
      }),
    )
  }

  private colourOf([cell, digit]: Candidate): number | undefined {
    return this.pattern.coloured.find(({ at }) => at[0] === cell && at[1] === digit)?.colour
  }

  private members(colour: number): Candidate[] {
    return this.pattern.coloured.filter((each) => each.colour === colour).map(({ at }) => at)
  }

  private colour(tint: number): Mention {
    const cells = this.members(tint).map(([cell]) => cell)
    return { text: COLOURS[tint], cells, tint }
  }

  /** `r1c1`, or `5 in r1c1` where digits differ. */
  private name([cell, digit]: Candidate, role?: Role): Words {
    const tint = this.colourOf([cell, digit])
    const mention = { ...this.scene.cell(cell, role), ...(tint === undefined ? {} : { tint }) }
    return this.digit ? [mention] : say`the ${this.scene.digit(digit)} in ${mention}`
  }
}
