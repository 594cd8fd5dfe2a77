import type { GridReading } from '../../src-shared/model/picture'
import type { SymbolSet } from '../../src-shared/model/symbols'
import type { Cell, Digit } from '../../src-shared/model/vocabulary'
import { cellAfter } from '../board/arrow-keys'
import { UndoHistory } from '../services/history.svelte'
import {
  accepted,
  digitsIn,
  erased,
  nextDoubtful,
  type Transcript,
  transcriptOf,
  withDigit,
  withMarkToggled,
} from './transcript'

interface Snapshot {
  readonly transcript: Transcript
  readonly cursor: Cell
}

/** One reading as a person corrects it, a cell at a time. */
export class Corrections {
  transcript: Transcript
  cursor: Cell
  /** Whether digits are written as pencil marks. */
  isMarking = $state(false)
  private readonly history = new UndoHistory<Snapshot>(
    () => ({ transcript: this.transcript, cursor: this.cursor }),
    (snapshot) => Object.assign(this, snapshot),
  )
  /** What a digit in an empty cell is taken for. Among a player's digits, a missed one is likely theirs. */
  private writesGivens: boolean

  constructor(
    readonly reading: GridReading,
    readonly symbols: SymbolSet,
  ) {
    const transcript = transcriptOf(reading)
    this.transcript = $state.raw(transcript)
    this.cursor = $state(transcript.doubtful.at(0) ?? 0)
    this.writesGivens = $state(!transcript.values.some(Boolean))
  }

  get isChanged(): boolean {
    return this.history.canUndo
  }

  /** Whether the cursor's digit is a given, or would be if it were typed. */
  get isGiven(): boolean {
    const { puzzle, values } = this.transcript
    return puzzle.givens[this.cursor] > 0 || (!values[this.cursor] && this.writesGivens)
  }

  set isGiven(isGiven: boolean) {
    const { transcript, cursor } = this
    const digit = digitsIn(transcript)[cursor]
    if (!digit) this.writesGivens = isGiven
    else if (isGiven !== this.isGiven) this.change(withDigit(transcript, cursor, digit, isGiven))
  }

  change(transcript: Transcript): void {
    this.history.remember()
    this.transcript = transcript
  }

  /** 0 erases. `amends` takes back the key before, which began the same number. */
  write(digit: Digit, { isMark = this.isMarking, amends = false } = {}): void {
    if (amends) this.undo()
    const { transcript, cursor, isGiven } = this
    if (digit === 0) {
      // What is typed in its place is of the same kind.
      this.writesGivens = isGiven
      this.change(erased(transcript, cursor))
    } else if (isMark) this.change(withMarkToggled(transcript, cursor, digit))
    else this.change(withDigit(transcript, cursor, digit, isGiven))
  }

  /** Takes the cursor's cell as it stands, and goes on. */
  accept(): void {
    const { transcript, cursor } = this
    if (transcript.doubtful.includes(cursor)) this.change(accepted(transcript, cursor))
    this.goToNext()
  }

  goToNext(): void {
    this.cursor = nextDoubtful(this.transcript, this.cursor) ?? this.cursor
  }

  move(rows: number, columns: number): void {
    this.cursor = cellAfter(this.transcript.puzzle.size, this.cursor, [rows, columns])
  }

  undo(): void {
    this.history.undo()
  }

  redo(): void {
    this.history.redo()
  }
}
