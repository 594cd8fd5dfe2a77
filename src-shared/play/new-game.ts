// The games that are offered by kind and level, and the puzzle of each day.
import type { GenerationOptions } from '../model/generation'
import type { BoxShape } from '../model/geometry'
import { type Level, LEVELS, placeOfLevel } from '../model/level'
import { isKiller, type Puzzle } from '../model/puzzle'
import { kindName } from '../model/rules'
import {
  hasAllGiven,
  mayBeEasy,
  MOST_VARIANTS,
  standInWith,
  type Variant,
  variantsOf,
} from '../model/variants'

export interface GameKind {
  /** What the menu of kinds calls it. */
  readonly name: string
  readonly box: BoxShape
  readonly killer: boolean
  /** The rules that are added to it. */
  readonly variants: readonly Variant[]
  /** Those that the generator makes within moments, easiest first. */
  readonly levels: readonly Level[]
}

export interface GameChoice {
  readonly kind: GameKind
  readonly level: Level
}

/** A request to the generator, and the title for what it makes. */
export interface GameOrder {
  readonly recipe: Omit<GenerationOptions, 'seed'>
  readonly seed: string
  readonly title: string
}

const kind = (name: string, box: BoxShape, hardest: Level['id'], killer = false): GameKind => ({
  name,
  box,
  killer,
  variants: [],
  // An easy Killer would be mostly cages of one cell.
  levels: LEVELS.slice(killer ? 1 : 0, placeOfLevel(hardest) + 1),
})

export const GAME_KINDS: readonly GameKind[] = [
  kind('Classic', [3, 3], 'extreme'),
  kind('Killer', [3, 3], 'expert', true),
  kind('4x4', [2, 2], 'easy'),
  kind('6x6', [2, 3], 'hard'),
  kind('6x6 Killer', [2, 3], 'hard', true),
  kind('12x12', [3, 4], 'expert'),
  kind('16x16', [4, 4], 'expert'),
  kind('25x25', [5, 5], 'medium'),
]

const [CLASSIC] = GAME_KINDS

/** Larger variants take too long to make. */
export const takesVariants = ({ box }: GameKind): boolean => box[0] * box[1] <= 9

function hardestWith(plain: GameKind, variants: readonly Variant[], isEasy: boolean): Level {
  const [easy, medium, hard, expert] = LEVELS
  if (plain.box[0] * plain.box[1] <= 4) return isEasy ? easy : medium
  // With every mark given, a puzzle that is more than Hard nearly always needs a Fiendish chain.
  return plain === CLASSIC && !variants.some(hasAllGiven) ? expert : hard
}

/** One of `GAME_KINDS` with some rules added, at those of its levels that suit them. */
export function withVariants(plain: GameKind, variants: readonly Variant[]): GameKind {
  if (variants.length === 0 || !takesVariants(plain)) return plain
  const names = variants.map(({ name }) => name)
  const isEasy = !plain.killer && variants.every(mayBeEasy)
  const hardest = hardestWith(plain, variants, isEasy)
  return {
    ...plain,
    name: [...(plain === CLASSIC ? [] : [plain.name]), ...names].join(' '),
    variants,
    levels: LEVELS.slice(isEasy ? 0 : 1, LEVELS.indexOf(hardest) + 1),
  }
}

/** The `kindName` of its puzzles, under which their statistics are kept. */
export const kindNameOf = ({ box, killer, variants }: GameKind): string =>
  kindName({ ...standInWith(box, variants), cages: killer ? [{ cells: [0] }] : undefined })

export function recipeFor({
  kind: { box, killer, variants },
  level,
}: GameChoice): GameOrder['recipe'] {
  // Extreme puzzles and small variants are rare enough without a symmetry, and lines never have one.
  const isRare = level.id === 'extreme' || (variants.length > 0 && box[0] * box[1] < 9)
  const hasLines = variants.some(({ forms }) => forms.some(({ site }) => site === 'path'))
  const symmetry = killer || hasLines || isRare ? 'none' : 'half-turn'
  return { box, killer, variants: variants.map(({ id }) => id), level: level.id, symmetry }
}

/** The same number always gives the same game. */
export function numberedGame(choice: GameChoice, number: number): GameOrder {
  const { kind, level } = choice
  const title = `${level.name}${kind === CLASSIC ? '' : ` ${kind.name}`} #${number}`
  return { recipe: recipeFor(choice), seed: String(number), title }
}

/** What is offered that is most like a puzzle of this level, if its kind is offered at all. */
export function choiceLike(puzzle: Puzzle, level: Level): GameChoice | undefined {
  const plain = GAME_KINDS.find(
    ({ box, killer }) => box[0] * box[1] === puzzle.size && killer === isKiller(puzzle),
  )
  const variants = variantsOf(puzzle)
  if (!plain || !variants || variants.length > (takesVariants(plain) ? MOST_VARIANTS : 0))
    return undefined
  const kind = withVariants(plain, variants)
  return { kind, level: kind.levels.findLast(({ upTo }) => upTo <= level.upTo) ?? kind.levels[0] }
}

/** Places in `LEVELS`, from Sunday on. The week starts easy on Monday, and gets harder. */
const WEEKDAY_LEVELS = [3, 0, 0, 1, 1, 2, 2]

export const levelOfDay = (date: Date): Level => LEVELS[WEEKDAY_LEVELS[date.getDay()]]

/** The same for everyone whose calendar shows this date. */
export function gameOfDay(date: Date): GameOrder {
  const day = date.toLocaleDateString('en-GB', { day: 'numeric', month: 'short', year: 'numeric' })
  return {
    recipe: recipeFor({ kind: CLASSIC, level: levelOfDay(date) }),
    seed: [date.getFullYear(), date.getMonth() + 1, date.getDate()].join('-'),
    title: `Daily, ${day}`,
  }
}
