import { centreOf, type Point } from '../../../../src-shared/model/rules/shape'
import { selection } from '../../../board/selection.svelte'
import { isEraseKey } from '../../../services/keys'
import { workspace } from '../../../services/workspace.svelte'
import { clueName, cluesAt, putting, removing, type Form, type Placed } from '../clues'
import { isFull, NOTHING_TYPED, withNumeral, type Field, type Typing } from '../numerals'
import { outcome } from '../outcome.svelte'
import {
  isOutside,
  nearestSpot,
  spotBeside,
  spotName,
  spotsAt,
  spotsOf,
  spotUnder,
  type Spot,
} from '../spots'
import type { Key, Preview, Tool } from './tool'

/** Types numbers on a corner, or outside the grid. */
export class NumberTool implements Tool {
  readonly needsMargin: boolean
  private readonly size = workspace.puzzle.size
  private readonly spots: readonly Spot[]
  private spot: Spot
  /** Whether the user has put it there, so that a click on it is a second one. */
  private wasChosen = false
  private target: Spot | undefined = $state.raw()
  private typing: Typing = $state.raw(NOTHING_TYPED)

  constructor(readonly form: Form) {
    this.needsMargin = isOutside(form.site)
    this.spots = spotsOf(this.size, form.site)
    this.spot = $state.raw(this.spots[0])
  }

  get help(): Tool['help'] {
    const { site, takes } = this.form
    const where = this.needsMargin ? 'outside the grid' : 'a corner'
    const turns = site === 'diagonal'
    const parts = takes === 'digits' && this.size > 9 ? ' [Space] parts 1 and 2 from 12.' : ''
    return [
      `Click ${where}, and type its ${takes}.${turns ? ' Click again to turn it.' : ''}`,
      `The arrows move, ${turns ? '[Space] turns, ' : ''}and [Enter] ends the ${takes}.${parts}`,
    ]
  }

  get isTyping(): boolean {
    return this.typing.numbers.length > 0
  }

  get preview(): Preview {
    const pointing = ({ at, cells }: Spot): NonNullable<Preview['target']> => ({
      at,
      towards: this.needsMargin ? cells[0] : undefined,
    })
    const { target, spot } = this
    return {
      target: target && !spotsAt(this.spots, spot).includes(target) ? pointing(target) : undefined,
      field: { ...pointing(spot), text: this.typing.numbers.join(this.size > 9 ? ' ' : '') },
    }
  }

  begin(): void {
    const near = nearestSpot(this.size, this.spots, centreOf(this.size, selection.cursor))
    this.select(this.facingItsClue(near ?? this.spot))
  }

  hover(at: Point | undefined): void {
    const spot = at && spotUnder(this.size, this.spots, at)
    this.target = spot && this.facingItsClue(spot)
  }

  press(at: Point): boolean {
    const spot = spotUnder(this.size, this.spots, at)
    if (spot && spotsAt(this.spots, this.spot).includes(spot) && this.wasChosen) this.turn()
    else if (spot) this.moveTo(spot)
    else this.commit()
    return true
  }

  removeAt(at: Point): void {
    const spot = spotUnder(this.size, this.spots, at)
    if (!spot) return
    this.moveTo(spot)
    this.remove()
  }

  key(key: Key): boolean {
    const { numbers } = this.typing
    if (key.numeral !== undefined) this.addNumeral(key.numeral)
    else if (key.move) this.moveTo(spotBeside(this.spots, this.spot, key.move))
    else if (key.name === 'Enter') this.commit()
    else if (key.name === 'Space' && this.form.takes === 'digits')
      this.typing = { numbers, isOpen: false }
    else if (key.name === 'Space') this.turn()
    else if (isEraseKey(key.name)) {
      if (!this.cancel()) this.remove()
    } else return false
    return true
  }

  addNumeral(numeral: number): void {
    const field: Field = {
      takes: this.form.takes,
      size: this.size,
      cellCount: this.spot.cells.length,
    }
    this.typing = withNumeral(field, this.typing, numeral)
    this.wasChosen = true
    outcome.say(this.typing.numbers.join(' '))
    if (isFull(field, this.typing)) this.commit()
  }

  cancel(): boolean {
    const { isTyping } = this
    this.typing = NOTHING_TYPED
    return isTyping
  }

  /** A digit typed next must not fill a whole row. */
  end(): void {
    this.commit()
    selection.set([selection.cursor])
  }

  commit(): void {
    const { numbers } = this.typing
    if (this.cancel()) outcome.apply(putting(outcome.clues, this.form, this.spot.cells, numbers))
  }

  private clueAt({ cells }: Spot): Placed | undefined {
    // A corner's cells may come from a file in any order.
    const clues = cluesAt(outcome.clues, this.form, cells)
    return clues.find((clue) => !this.needsMargin || clue.cells[0] === cells[0])
  }

  /** Of the spots in one square, the one that has a clue. */
  private facingItsClue(spot: Spot): Spot {
    return [spot, ...spotsAt(this.spots, spot)].find((each) => this.clueAt(each)) ?? spot
  }

  private select(spot: Spot): void {
    this.spot = spot
    selection.set(spot.cells.toReversed())
  }

  /** What came of the numbers that were being typed is said in place of where it is now. */
  private moveTo(spot: Spot): void {
    const { isTyping } = this
    this.commit()
    this.select(this.facingItsClue(spot))
    this.wasChosen = true
    if (!isTyping) this.sayPlace()
  }

  private sayPlace(): void {
    const clue = this.clueAt(this.spot)
    const held = clue ? clueName(workspace.puzzle, clue) : 'empty'
    outcome.say(`${spotName(this.size, this.form.site, this.spot)}: ${held}.`)
  }

  /** To the square's other direction. Its clue turns with it, unless that way has one of its own. */
  private turn(): void {
    const other = spotsAt(this.spots, this.spot).find((spot) => spot !== this.spot)
    if (!other) return
    const clue = this.isTyping || this.clueAt(other) ? undefined : this.clueAt(this.spot)
    if (clue) {
      const { add, remove = [] } = putting(outcome.clues, this.form, other.cells, clue.numbers)
      if (outcome.apply({ add, remove: [clue.rule, ...remove] })) this.select(other)
    } else {
      this.select(other)
      this.sayPlace()
    }
  }

  private remove(): void {
    const clue = this.clueAt(this.spot)
    if (clue) outcome.apply(removing([clue]))
  }
}
