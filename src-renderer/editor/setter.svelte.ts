import { filledDigits } from '../../src-shared/model/puzzle'
import type { Clue, FillOutcome, Minimised, SpareClues } from '../../src-shared/model/setting'
import type { Cell, Mask } from '../../src-shared/model/vocabulary'
import { isSameClue, listClues } from '../../src-shared/setting/clues'
import { asymmetryOf, type Asymmetry } from '../../src-shared/setting/partners'
import { focusBoard } from '../board/selection.svelte'
import { runJob } from '../services/ipc'
import { settings } from '../services/settings.svelte'
import { workspace } from '../services/workspace.svelte'
import { editor } from './editor.svelte'
import { Rewrite } from './rewrite.svelte'
import type { CellFacts } from './setter-words'
import { LiveSurvey } from './survey.svelte'

/** The setter's tools: what they know of the grid, and the work that they have in hand. */
class Setter {
  wantsCandidates = $state(true)
  wantsSpare = $state(true)
  readonly survey: LiveSurvey = new LiveSurvey()
  readonly minimising: Rewrite<Minimised | null> = new Rewrite(
    (outcome) => (outcome?.removed.length ? outcome.puzzle : undefined),
    (result) => editor.change(result),
  )
  readonly filling: Rewrite<FillOutcome> = new Rewrite(
    (outcome) => (outcome.kind === 'filled' ? outcome.puzzle : undefined),
    (result) => editor.useFilling(result),
  )

  readonly asymmetry: Asymmetry = $derived(asymmetryOf(workspace.puzzle, editor.symmetry))
  /** The pattern, and the empty cells that the symmetry adds to it. */
  readonly cellsToFill: readonly Cell[] = $derived([
    ...new Set([...editor.pattern, ...this.asymmetry.gaps]),
  ])
  readonly spare: SpareClues | undefined = $derived.by(() => {
    const spare = this.wantsSpare ? this.survey.value?.spare : undefined
    // The survey may be a moment behind, and a clue that has gone takes its ring with it.
    const clues = listClues(workspace.puzzle)
    const isThere = (clue: Clue): boolean => clues.some((each) => isSameClue(each, clue))
    return (
      spare && { found: spare.found.filter(isThere), undecided: spare.undecided.filter(isThere) }
    )
  })
  /** What Minimise has just taken. */
  readonly removed: readonly Clue[] = $derived(this.minimising.answer.value?.removed ?? [])
  /** The true candidates of the empty cells. */
  readonly marks: readonly Mask[] | undefined = $derived(this.inEmptyCells('found'))
  readonly undecidedMarks: readonly Mask[] | undefined = $derived(this.inEmptyCells('undecided'))
  private filledPattern: readonly Cell[] | undefined

  constructor() {
    workspace.onOpen(() => (this.wantsCandidates = true))
  }

  /** The true candidates are the solution, so a puzzle that is being played shows them only if asked. */
  keepGameUnspoiled(): void {
    if (workspace.isPlayed && !workspace.grid) this.wantsCandidates = false
  }

  /** From any view. */
  show(): void {
    settings.showSetterTools = settings.showSide = true
    workspace.view = 'edit'
  }

  toggle(): void {
    if (settings.showSetterTools && settings.showSide) {
      settings.showSetterTools = false
      if (editor.tool === 'pattern') editor.tool = 'givens'
    } else this.show()
    focusBoard()
  }

  minimise(): void {
    const { symmetry } = editor
    this.filling.answer.clear()
    this.minimising.start((request, ...rest) =>
      runJob('minimise', { ...request, symmetry }, ...rest),
    )
  }

  fill(): void {
    const cells = this.cellsToFill
    // So that the next fill may choose the partners' digits afresh too.
    editor.pattern = this.filledPattern = cells
    this.minimising.answer.clear()
    this.filling.start((request, ...rest) => runJob('fillPattern', { ...request, cells }, ...rest))
  }

  followPattern(pattern: readonly Cell[]): void {
    if (pattern !== this.filledPattern) this.filling.drop()
  }

  stop(): void {
    for (const { answer } of [this.survey, this.minimising, this.filling]) answer.cancel()
  }

  factsOf(cell: Cell): CellFacts {
    const here = (clues: readonly Clue[] = []): Clue[] => clues.filter((clue) => clue.cell === cell)
    const { givens, gaps, cages } = this.asymmetry
    return {
      undecided: this.undecidedMarks?.[cell] ?? 0,
      spare: here(this.spare?.found),
      doubtful: here(this.spare?.undecided),
      isInPattern: editor.pattern.includes(cell),
      lacksPartner: givens.includes(cell) || cages.some(({ cells }) => cells.includes(cell)),
      isGap: gaps.includes(cell),
    }
  }

  private inEmptyCells(part: 'found' | 'undecided'): Mask[] | undefined {
    // Choosing a pattern is about cells, and candidates would only hide it.
    const isShown = settings.showSetterTools && this.wantsCandidates && editor.tool !== 'pattern'
    if (!isShown) return undefined
    const digits = filledDigits(workspace.puzzle)
    return this.survey.value?.candidates?.[part].map((mask, cell) => (digits[cell] ? 0 : mask))
  }
}

export const setter: Setter = new Setter()
