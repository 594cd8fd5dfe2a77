// Sets a variant: a full grid, clues laid over it, and as few givens as logic of the level can do with.
import type { GenerationOptions, Symmetry } from '../../model/generation'
import { range } from '../../model/geometry'
import { type Level, LEVELS } from '../../model/level'
import type { Puzzle } from '../../model/puzzle'
import { hasClues, JIGSAW, type Variant, variantsNamed } from '../../model/variants'
import { type Clue, type Design, givensDesign, killerDesign } from '../design'
import { dig, isPlainlyUnique, redig, solutionsWithin } from '../dig'
import type { Goal, GoalFit } from '../fit'
import { ceilingGoal, goalOf, ratingAsked } from '../goal'
import { Random } from '../random'
import { type LaidClues, layClues } from './clues'
import { type FullGrid, fullGrid } from './grid'

/** Up to Hard, logic is quick enough to judge every draft. With no level asked for, that is the limit. */
const QUICK_CEILING = LEVELS[2].upTo

/** How many 9x9 drafts may be graded for one request. Larger ones cost more, and get fewer. */
const GRADES = 2400
/** Up to 6x6 a grade is cheap, and a puzzle that is not easy is rare. */
const SMALL_GRADES = 12_000
/** Finding a grid and laying its clues counts as so many. */
const GRID_COST = 20
/** So does a grade above the quick ceiling. */
const HARD_GRADE_COST = 8
/** For such a puzzle, the givens are dug out in so many orders before the clues are laid afresh. */
const DIGS = 4
/** So many are tried in place of a given that made it too easy. */
const OTHER_GIVENS = 12
/** One that logic has dug out, and found too easy, has a few givens changed so many times. */
const LOGIC_DIGS = 6
/** A small grid with no clues to lay afresh is dear to find, and the next is no likelier to do. */
const SMALL_UNCLUED_DIGS = 100

/** Units of search for each candidate, to show that a draft has one solution, or several. */
const EFFORT = 400

/** The least share of the cells that are given. The fewest that would do are no way to meet a rule. */
const LEAST_GIVENS: Partial<Record<Level['id'], number>> = { easy: 0.3, medium: 0.12 }

/** So many grids are tried for one whose full set of clues needs no given. */
const GRIDS_FOR_NO_GIVENS = 24

/**
 * In a strong mix, such as cages with every dot given, some rule is nearly always spare. After so
 * many such puzzles, it is enough that the rules are needed together.
 */
const SECOND_BESTS = 6

export const setVariant = (options: GenerationOptions): Puzzle | undefined =>
  new VariantSetter(options).set()

class VariantSetter {
  private readonly random: Random
  private readonly variants: readonly Variant[]
  private readonly goal: Goal
  /** Whether what is asked for lies beyond the quick ceiling. */
  private readonly isHard: boolean
  private readonly logicDigs: number
  private gradesLeft: number

  constructor(private readonly options: GenerationOptions) {
    const { seed, box, variants } = options
    this.random = new Random(seed)
    this.variants = variantsNamed(variants)
    this.goal = goalOf(options) ?? ceilingGoal(QUICK_CEILING)
    this.isHard = ratingAsked(options) >= QUICK_CEILING
    const size = box[0] * box[1]
    const isSmall = size <= 6
    const isClued = options.killer || this.variants.some(hasClues)
    this.gradesLeft = isSmall ? SMALL_GRADES : GRADES * (9 / size) ** 2
    this.logicDigs = isSmall && !isClued ? SMALL_UNCLUED_DIGS : LOGIC_DIGS
  }

  set(): Puzzle | undefined {
    const secondBest: Puzzle[] = []
    while (this.gradesLeft > 0 && secondBest.length < SECOND_BESTS) {
      const design = this.newDesign()
      const puzzle = design && (this.isHard ? this.dugBySearch(design) : this.dugByLogic(design))
      if (!puzzle) continue
      if (this.lackingEachRule(puzzle).every(hasSeveralSolutions)) return puzzle
      if (hasSeveralSolutions({ ...puzzle, rules: undefined, cages: undefined }))
        secondBest.push(puzzle)
    }
    return secondBest.at(0)
  }

  private newDesign(): Design | undefined {
    const { options, variants, random } = this
    const { box, killer = false, level, symmetry = 'none' } = options
    this.gradesLeft -= GRID_COST
    for (let tries = 1; ; tries++) {
      const grid = fullGrid(box, variants, random)
      if (!grid) return undefined
      if (killer && !variants.some(hasClues))
        return killerDesign(grid.empty, grid.solution, symmetry, this.isHard)
      const laid = layClues(
        grid,
        { variants, hasCages: killer, isSparse: this.isHard, symmetry },
        random,
      )
      if (!laid) return undefined
      const wantsNoGivens =
        level !== 'easy' && !this.isHard && laid.clues.every(({ isOfFullSet }) => isOfFullSet)
      const share = wantsNoGivens || !level ? 0 : (LEAST_GIVENS[level] ?? 0)
      const design = cluedDesign(grid, laid, symmetry, share * grid.solution.length)
      if (!wantsNoGivens || tries === GRIDS_FOR_NO_GIVENS) return design
      if (isPlainlyUnique(design.without(range(design.clueCount)), EFFORT / 10)) return design
    }
  }

  /** The barest draft that meets the goal, where logic judges each on the way down from the full grid. */
  private dugByLogic(design: Design): Puzzle | undefined {
    let found: Puzzle | undefined
    const isSound = (puzzle: Puzzle): boolean => {
      this.gradesLeft--
      if (!isPlainlyUnique(puzzle, EFFORT)) return false
      const { isMet, isTooHard } = this.goal(puzzle)
      if (isMet && !isTooHard) found = puzzle
      return !isTooHard
    }
    let dropped: Clue[] = []
    for (let digs = 0; digs < this.logicDigs && !found && dropped.length < design.clueCount; digs++)
      dropped = redig(design, dropped, this.random, isSound)
    return found
  }

  /** Hard logic is slow, so search alone digs, and givens go back if that was too far. */
  private dugBySearch(design: Design): Puzzle | undefined {
    for (let digs = 0; digs < DIGS && this.gradesLeft > 0; digs++) {
      const order = this.random.shuffled(range(design.clueCount))
      const dropped = dig(design, [], order, (puzzle) => isPlainlyUnique(puzzle, EFFORT / 4))
      const found = this.eased(design, dropped)
      if (found || dropped.length === design.clueCount) return found
    }
    return undefined
  }

  /** Puts givens back for as long as it is too hard. Where the last skips the level, others are tried for it. */
  private eased(design: Design, barest: readonly Clue[]): Puzzle | undefined {
    const grade = (dropped: readonly Clue[]): GoalFit => {
      this.gradesLeft -= HARD_GRADE_COST
      return this.goal(design.without(dropped))
    }
    let tooHard: readonly Clue[] = []
    for (let dropped = barest; this.gradesLeft > 0; dropped = dropped.slice(0, -1)) {
      const { isMet, isTooHard } = grade(dropped)
      if (isTooHard) tooHard = dropped
      else if (isMet) return design.without(dropped)
      else break
    }
    for (const clue of tooHard.slice(0, -1).slice(0, OTHER_GIVENS)) {
      const dropped = tooHard.filter((other) => other !== clue)
      const { isMet, isTooHard } = grade(dropped)
      if (isMet && !isTooHard) return design.without(dropped)
    }
    return undefined
  }

  /** The puzzle without one of its rules, for each. Without its regions a jigsaw is no puzzle. */
  private lackingEachRule(puzzle: Puzzle): Puzzle[] {
    const lacking = this.variants
      .filter((variant) => variant !== JIGSAW)
      .map(({ forms }): Puzzle => ({
        ...puzzle,
        rules: puzzle.rules?.filter(({ kind }) => kind !== forms[0].kind),
      }))
    return this.options.killer ? [...lacking, { ...puzzle, cages: undefined }] : lacking
  }
}

const hasSeveralSolutions = (puzzle: Puzzle): boolean => solutionsWithin(puzzle, 10 * EFFORT) === 2

/** The givens are what is dropped. A clue whose cells are all given says nothing, and is left out. */
function cluedDesign(
  { empty, solution }: FullGrid,
  { clues, cages, covered }: LaidClues,
  symmetry: Symmetry,
  leastGivens: number,
): Design {
  const design = givensDesign(empty, solution, symmetry, covered)
  return {
    ...design,
    passes: design.passes.map(
      (mayDrop) => (dropped, clue) =>
        mayDrop(dropped, clue) &&
        design.without([...dropped, clue]).givens.filter(Boolean).length >= leastGivens,
    ),
    without(dropped) {
      const { rules: everywhere = [], ...puzzle } = design.without(dropped)
      const isOpen = (cells: readonly number[]): boolean =>
        cells.some((cell) => !puzzle.givens[cell])
      const shown = clues.filter(({ cells, isOfFullSet }) => isOfFullSet || isOpen(cells))
      const rules = [...everywhere, ...shown.map(({ rule }) => rule)]
      const open = cages.filter(({ cells }) => isOpen(cells))
      return {
        ...puzzle,
        ...(rules.length > 0 && { rules }),
        ...(open.length > 0 && { cages: open }),
      }
    },
  }
}
