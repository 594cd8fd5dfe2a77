import { untrack } from 'svelte'
import type { Puzzle } from '../../src-shared/model/puzzle'
import type { Step } from '../../src-shared/model/step'
import type { TechniqueId } from '../../src-shared/model/technique'
import { counted } from '../../src-shared/text'
import { techniqueName } from '../services/catalogue'
import { runJob } from '../services/ipc'
import { techniquesInUse } from '../services/settings.svelte'
import { type Exercise, keyPositionOf, levelsOf } from './exercise'
import { instructionFor } from './exercise-words'
import { Findings } from './findings.svelte'
import { hasLegibleMarks, type PerPage } from './pages'

/** What the Print dialog asks. */
export interface Choices {
  heading: string
  /** Without it, one that fits the puzzles. */
  instruction?: string
  hasNameLine: boolean
  hasTitles: boolean
  hasLevels: boolean
  perPage: PerPage
  isFromKey: boolean
  answers: 'none' | 'solutions' | 'worked'
  /** Whose step the key position comes before. Without it, the first key step. */
  technique?: TechniqueId
}

export const usesKeyPositions = ({ isFromKey, answers }: Choices): boolean =>
  isFromKey || answers === 'worked'

/** The needed path, as Watch shows it. */
async function pathOf(puzzle: Puzzle, signal: AbortSignal): Promise<Step[]> {
  const steps: Step[] = []
  const question = { puzzle, only: techniquesInUse(), lemmas: [] }
  await runJob('path', question, signal, (items) => steps.push(...items))
  return steps
}

/** Some puzzles as exercises. It finds what the choices call for, while its component is mounted. */
export class Worksheet {
  readonly exercises: readonly Exercise[]
  private readonly ratings = new Findings((puzzle, signal) => runJob('rate', puzzle, signal))
  private readonly solutions = new Findings((puzzle, signal) => runJob('solve', puzzle, signal))
  private readonly paths = new Findings(pathOf)
  private readonly tasks = [
    {
      label: 'Finding the steps…',
      findings: this.paths,
      isWanted: () => usesKeyPositions(this.choices) || this.choices.hasLevels,
      forgo: () => {
        Object.assign(this.choices, { isFromKey: false, hasLevels: false })
        if (this.choices.answers === 'worked') this.choices.answers = 'solutions'
      },
    },
    {
      label: 'Finding the solutions…',
      findings: this.solutions,
      isWanted: () => this.choices.answers !== 'none',
      forgo: () => (this.choices.answers = 'none'),
    },
    {
      label: 'Finding the levels…',
      findings: this.ratings,
      isWanted: () => this.choices.hasLevels,
      forgo: () => (this.choices.hasLevels = false),
    },
  ]

  constructor(
    private readonly puzzles: () => readonly Puzzle[],
    readonly choices: Choices,
  ) {
    this.exercises = $derived(puzzles().map((puzzle, index) => this.exerciseOf(puzzle, index)))
    for (const { findings, isWanted } of this.tasks) {
      const wanted = $derived(isWanted() ? puzzles() : undefined)
      $effect(() => {
        const sought = wanted
        if (sought) untrack(() => findings.seek(sought))
        return () => findings.search.clear()
      })
    }
  }

  /** The work in hand. To cancel it is to do without what it finds. */
  get work(): { label: string; share: number; oncancel: () => void } | undefined {
    const task = this.tasks.find(({ findings }) => findings.search.state === 'working')
    if (!task) return undefined
    const { length } = this.puzzles().filter((puzzle) => task.findings.of(puzzle))
    return { label: task.label, share: length / (this.puzzles().length || 1), oncancel: task.forgo }
  }

  get error(): string | undefined {
    const searches = this.tasks.map(({ findings }) => findings.search)
    return searches.find(({ state }) => state === 'failed')?.error
  }

  /** Whether a technique is on any of the paths found so far. */
  uses(id: TechniqueId): boolean {
    return this.puzzles().some((puzzle) =>
      this.paths.of(puzzle)?.some(({ technique }) => technique === id),
    )
  }

  get usualInstruction(): string {
    return instructionFor(this.exercises, this.choices.isFromKey, techniqueName)
  }

  /** Why a printed level is not the list's. */
  get levelNote(): string | undefined {
    const changed = this.exercises.filter(({ listedLevel }) => listedLevel)
    if (changed.length === 0) return undefined
    const [{ level, listedLevel }] = changed
    const example = `${level?.name}, not ${listedLevel?.name}`
    const which =
      changed.length === 1
        ? `One level is lower than the list’s (${example})`
        : `${changed.length} levels are lower than the list’s (such as ${example})`
    return `${which}. A sheet goes by the pupil’s hardest step, the list by Sudoku Explainer.`
  }

  /** Where the pages will not be quite what was asked for. */
  get cautions(): string[] {
    const { exercises, choices } = this
    const { technique, isFromKey, perPage } = choices
    if (!usesKeyPositions(choices)) return []
    const keyless = exercises.filter(({ key }) => !key).length
    const others = exercises.filter(({ key }) => key && key.step.technique !== technique).length
    const has = (count: number): string =>
      exercises.length === 1
        ? 'This puzzle has'
        : `${counted(count, 'puzzle')} ${count === 1 ? 'has' : 'have'}`
    const outcome = isFromKey ? 'will start from the beginning' : 'will have only a solution'
    const isCramped = exercises.some(({ puzzle, key }) => key && !hasLegibleMarks(puzzle, perPage))
    return [
      keyless > 0 && `${has(keyless)} no key step, and ${outcome}.`,
      technique &&
        others > 0 &&
        `${has(others)} no ${techniqueName(technique)}, so the first key step stands in.`,
      isFromKey && isCramped && perPage > 1 && 'Pencil marks will be tiny: put fewer to a page.',
    ].filter((caution) => typeof caution === 'string')
  }

  private exerciseOf(puzzle: Puzzle, index: number): Exercise {
    const { choices } = this
    const number = this.puzzles().length > 1 ? `Puzzle ${index + 1}` : ''
    const title = choices.hasTitles ? puzzle.title : undefined
    const steps = this.paths.of(puzzle)
    const rating = choices.hasLevels ? this.ratings.of(puzzle) : undefined
    const key =
      steps && usesKeyPositions(choices)
        ? keyPositionOf(puzzle, steps, choices.technique)
        : undefined
    const start = choices.isFromKey ? key?.before.length : 0
    return {
      puzzle,
      name: title ?? number,
      ...(rating && steps && levelsOf(puzzle, rating, steps, start)),
      solvability: this.solutions.of(puzzle),
      key,
    }
  }
}
