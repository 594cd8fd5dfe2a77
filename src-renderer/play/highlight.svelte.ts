import type { Digit } from '../../src-shared/model/vocabulary'
import { workspace } from '../services/workspace.svelte'

const COLOURS = 9

/** The digits that the board picks out, each in a colour of its own, or else the cells with two candidates. */
class Highlight {
  showsPairs = $state(false)
  /** A digit keeps its place, and so its colour, while others come and go. */
  private places: readonly (Digit | undefined)[] = $state.raw([])

  constructor() {
    workspace.onOpen(() => this.showOnly(undefined))
  }

  get isOn(): boolean {
    return this.showsPairs || this.places.length > 0
  }

  get digits(): Digit[] {
    return this.places.filter((digit) => digit !== undefined).sort((a, b) => a - b)
  }

  /** Undefined for a digit that is not highlighted. */
  colourOf(digit: Digit): string | undefined {
    const place = this.places.indexOf(digit)
    return place < 0 ? undefined : `var(--highlight-${place % COLOURS})`
  }

  showOnly(wanted: Digit | 'pairs' | undefined): void {
    this.showsPairs = wanted === 'pairs'
    this.places = typeof wanted === 'number' ? [wanted] : []
  }

  /** Adds a digit to the others, or takes it from among them. */
  toggle(digit: Digit): void {
    const places = [...this.places, undefined]
    const isShown = places.includes(digit)
    places[places.indexOf(isShown ? digit : undefined)] = isShown ? undefined : digit
    this.places = places.slice(0, places.findLastIndex(Boolean) + 1)
    this.showsPairs = false
  }

  /** Whether the key was used. */
  press({ key, shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent, size: number): boolean {
    const number = Number(/^F(\d+)$/.exec(key)?.[1])
    if (altKey || !(number === 10 || number <= Math.min(9, size))) return false
    if (number === 10) this.showOnly(this.showsPairs ? undefined : 'pairs')
    else if (shiftKey || ctrlKey || metaKey) this.toggle(number)
    else this.showOnly(this.digits.join() === `${number}` ? undefined : number)
    return true
  }
}

export const highlight: Highlight = new Highlight()
