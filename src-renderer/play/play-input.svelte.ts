import type { Candidate, Cell, Digit } from '../../src-shared/model/vocabulary'
import { COLOURS, type Move } from '../../src-shared/play/game'
import { colourMove, digitMove, eraseMove, markMove, paintMove } from '../../src-shared/play/input'
import { matchingCells } from '../../src-shared/play/matching-cells'
import { isForBoard, isOnControl, selection } from '../board/selection.svelte'
import { numeralOf, DigitReader } from '../board/typing'
import { markKeys } from '../services/commands'
import { acceleratorOf, hasAltGr, isEraseKey, isShortcut, latinKey } from '../services/keys'
import { notices } from '../services/notices.svelte'
import { symbolsFor } from '../services/settings.svelte'
import { workspace } from '../services/workspace.svelte'
import { path } from '../steps/path.svelte'
import { whyNot } from '../steps/why-not.svelte'
import { highlight } from './highlight.svelte'
import type { Player } from './player.svelte'
import { describeHiddenNote } from './words'

export const MODES = [
  { value: 'digit', label: 'Digit', key: 'Z', title: 'Enter digits (Z)' },
  { value: 'corner', label: 'Corner', key: 'X', title: 'Corner marks (X, or Shift with a digit)' },
  { value: 'centre', label: 'Centre', key: 'C', title: 'Centre marks (C, or Ctrl with a digit)' },
  { value: 'colour', label: 'Colour', key: 'V', title: 'Colour cells (V) or candidates (B)' },
] as const

export type Mode = (typeof MODES)[number]['value']

/** The mode that Shift, Ctrl or both stand for, for as long as they are held. */
export function heldMode({
  ctrlKey,
  metaKey,
  shiftKey,
}: KeyboardEvent | MouseEvent): Mode | undefined {
  if (ctrlKey || metaKey) return shiftKey ? 'colour' : 'centre'
  return shiftKey ? 'corner' : undefined
}

/** A note that shows in none of its cells would pass for a key that was lost. */
function tellIfHidden({ grid, puzzle }: Player, move: Move | undefined): void {
  if (move?.kind !== 'mark' || move.layer === 'struck') return
  const { cells, digit } = move
  const hiders = cells.flatMap((cell) => grid.hiderOf([cell, digit]) ?? [])
  if (hiders.length < cells.length) return
  const hider: Candidate = [hiders[0], grid.digit(hiders[0])]
  notices.tell(describeHiddenNote([cells[0], digit], hider, puzzle.size, symbolsFor(puzzle)))
}

/** Turns keys and the keypad into moves. */
class PlayInput {
  mode: Mode = $state('digit')
  colour = $state(1)
  /** In the colour mode: whether a digit paints that candidate, rather than choosing a colour. */
  paintsMarks = $state(false)
  /** A key that was pressed before the game had loaded. */
  pendingKey: KeyboardEvent | undefined
  private readonly digitReader = new DigitReader()
  private lastTyped: Move | undefined

  /** `amends` takes back the move of the key before, which began the same number. */
  write(player: Player, digit: Digit, mode = this.mode, amends = false): void {
    const { cells } = selection
    player.unlessSolved(() => {
      if (amends && this.lastTyped && player.lastMove === this.lastTyped) {
        player.goTo(player.game.cursor - 1)
      }
      const { grid } = player
      const { autoCandidates } = player.game
      this.lastTyped =
        digit === 0
          ? eraseMove(grid, cells, { coloursOnly: mode === 'colour', autoCandidates })
          : mode === 'digit'
            ? digitMove(grid, cells, digit)
            : mode === 'colour'
              ? colourMove(grid, cells, this.colour, digit)
              : markMove(grid, cells, autoCandidates ? 'struck' : mode, digit)
      player.play(this.lastTyped)
      tellIfHidden(player, this.lastTyped)
    })
  }

  paint(player: Player, colour: number): void {
    const { cells } = selection
    this.colour = colour
    if (this.paintsMarks) return
    player.unlessSolved(() => player.play(paintMove(player.grid, cells, colour)))
  }

  matching({ grid, game }: Player, cell: Cell): Cell[] {
    return matchingCells(grid, cell, this.mode, game.autoCandidates)
  }

  /** Whether the key was used. */
  press(player: Player, event: KeyboardEvent): boolean {
    return (
      highlight.press(event, player.puzzle.size) ||
      this.pressDigit(player, event) ||
      this.pressMode(event) ||
      this.pressSpace(event) ||
      this.pressMatching(player, event)
    )
  }

  private pressDigit(player: Player, event: KeyboardEvent): boolean {
    const numeral = numeralOf(event)
    const isCommand = event.ctrlKey || event.metaKey
    const symbol = numeral?.toString() ?? latinKey(event)
    // With Shift as well, Ctrl and a letter belong to the menus.
    const isMark = [...markKeys()].includes(symbol) && (numeral !== undefined || !event.shiftKey)
    if (event.altKey || (isCommand && !isMark)) return false
    if (numeral === undefined && isEraseKey(event.key)) {
      this.write(player, 0)
      return true
    }
    // On Windows, Shift turns a key of the numeric pad into an arrow, and is not reported.
    const isShifted =
      numeral !== undefined && event.key.length > 1 && event.getModifierState('NumLock')
    const mode = heldMode(event) ?? (isShifted ? 'corner' : this.mode)
    if (mode === 'colour' && !this.paintsMarks && numeral) {
      if (numeral <= COLOURS) this.paint(player, numeral)
      return true
    }
    const { puzzle } = player
    const typed = this.digitReader.read(event, puzzle.size, symbolsFor(puzzle), selection.cells)
    if (!typed || selection.cells.length === 0) return false
    if (typed.digit > 0 || !isCommand) this.write(player, typed.digit, mode, typed.amends)
    return true
  }

  /** Where letters are digits they never get this far, and Alt chooses the mode. */
  private pressMode(event: KeyboardEvent): boolean {
    const letter = latinKey(event)
    const mode = letter === 'B' ? 'colour' : MODES.find((each) => each.key === letter)?.value
    if (!mode || event.ctrlKey || event.metaKey || hasAltGr(event)) return false
    this.mode = mode
    if (mode === 'colour') this.paintsMarks = letter === 'B'
    return true
  }

  private pressSpace(event: KeyboardEvent): boolean {
    const key = acceleratorOf(event)
    if ((key !== 'Space' && key !== 'Shift+Space') || isOnControl(event)) return false
    const at = MODES.findIndex(({ value }) => value === this.mode)
    this.mode = MODES[(at + (event.shiftKey ? MODES.length - 1 : 1)) % MODES.length].value
    return true
  }

  /** M is the keyboard's double click. As for the modes, Alt may be added. */
  private pressMatching(player: Player, event: KeyboardEvent): boolean {
    if (latinKey(event) !== 'M' || event.ctrlKey || event.metaKey || hasAltGr(event)) return false
    const { cursor } = selection
    selection.setAround(cursor, this.matching(player, cursor), event.shiftKey)
    return true
  }
}

export const playInput: PlayInput = new PlayInput()

/** Typing a digit while watching the solver takes up the player's own game, with that digit. */
export function typeToPlay(event: KeyboardEvent): void {
  const { view, puzzle } = workspace
  if (view !== 'steps' || selection.cells.length === 0 || !isForBoard(event)) return
  if (isShortcut(event) || whyNot.isChoosing || path.isFromGame) return
  if (!new DigitReader().read(event, puzzle.size, symbolsFor(puzzle), undefined)?.digit) return
  event.preventDefault()
  playInput.pendingKey = event
  workspace.view = 'play'
}
