// What the Print dialog opens with. It remembers until the app quits.
import type { Puzzle } from '../../src-shared/model/puzzle'
import { isPlain } from '../../src-shared/library/query'
import { library } from '../collection/library.svelte'
import { takeWorksheetRequest } from '../collection/worksheet-request'
import { techniqueName } from '../services/catalogue'
import { workspace } from '../services/workspace.svelte'
import type { Selection } from './print-run.svelte'
import type { Choices } from './worksheet.svelte'

export type Purpose = 'plain' | 'worksheet'

export interface Setup {
  readonly purpose: Purpose
  readonly choices: Choices
  readonly selection: Selection
}

const FOR_A_CLASS: Choices = {
  heading: '',
  hasNameLine: true,
  hasTitles: false,
  hasLevels: true,
  perPage: 6,
  isFromKey: false,
  answers: 'worked',
}
const USUAL_COUNT = 12

/** A list that has not been printed starts with the layout of the last that was. */
const lastChoices: Record<Purpose, Choices> = {
  plain: {
    ...FOR_A_CLASS,
    instruction: '',
    hasNameLine: false,
    hasTitles: true,
    perPage: 1,
    answers: 'none',
  },
  worksheet: FOR_A_CLASS,
}

/** By list, each with the puzzle that was then open. */
const lastSetups = new Map<string, Setup & { readonly open: Puzzle }>()

function listKey(): string {
  const filters = Object.entries(library.query).filter(([, value]) => value !== undefined)
  return JSON.stringify([library.collection?.id, filters.sort()])
}

function startsFromList(purpose: Purpose): boolean {
  const { listed = 0, pickedPlace = -1 } = library.collection ?? {}
  const hidesOpenPuzzle = !isPlain(library.query) && pickedPlace < 0
  return listed > 0 && (purpose === 'worksheet' || hidesOpenPuzzle)
}

/** Plain printing takes up a list's worksheet again, but a worksheet never starts as a plain print. */
export function setupFor(purpose: Purpose): Setup {
  const request = takeWorksheetRequest()
  const isRange = startsFromList(purpose)
  const last = lastSetups.get(listKey())
  if (last && (purpose === 'plain' || last.purpose === purpose)) {
    const isSamePuzzle = last.open === workspace.puzzle
    return isSamePuzzle ? last : { ...last, selection: { ...last.selection, isRange } }
  }

  const { technique } = request ?? library.query
  const choices = { ...lastChoices[purpose], technique }
  if (purpose === 'plain')
    return { purpose, choices, selection: { isRange, from: 1, to: USUAL_COUNT } }
  // Easy puzzles have no key step to work through.
  if (lastChoices.worksheet === FOR_A_CLASS && !technique) choices.answers = 'solutions'
  const heading = `${technique ? techniqueName(technique) : 'Sudoku'} practice`
  return {
    purpose,
    choices: { ...choices, heading, instruction: undefined },
    selection: { isRange, from: 1, to: request?.count ?? choices.perPage },
  }
}

export function remember(setup: Setup): void {
  lastChoices[setup.purpose] = setup.choices
  lastSetups.set(listKey(), { ...setup, open: workspace.puzzle })
}
