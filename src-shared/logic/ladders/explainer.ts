import { cyclesAndChains, forcingRows } from '../rating/chain-rows'
import { easiestOf, everyStepOf, type ExplainerRow, singlesOf, slow } from '../rating/row'
import { alignedPairExclusion, alignedTripleExclusion } from '../techniques/als/aligned-exclusion'
import {
  directClaiming,
  directHiddenPair,
  directHiddenTriple,
  directPointing,
} from '../techniques/direct'
import { jellyfish, swordfish, xWing } from '../techniques/fish'
import { claiming, pointing } from '../techniques/intersections'
import { netTechniques } from '../techniques/nets'
import { fullHouse, hiddenSingle, nakedSingle } from '../techniques/singles'
import * as subsets from '../techniques/subsets'
import { bugTechniques, classicLoopTechniques } from '../techniques/uniqueness'
import { xyWing, xyzWing } from '../techniques/wings'

/** Each net is costly to write, but so is climbing the whole ladder again for the next. */
const NETS_AT_ONCE = 12

/** Sudoku Explainer's classic ladder, in its own order. */
export const EXPLAINER_LADDER: readonly ExplainerRow[] = [
  everyStepOf(fullHouse),
  everyStepOf(hiddenSingle),
  singlesOf(directPointing),
  singlesOf(directClaiming),
  singlesOf(directHiddenPair),
  everyStepOf(nakedSingle),
  singlesOf(directHiddenTriple),
  everyStepOf(pointing),
  everyStepOf(claiming),
  everyStepOf(subsets.nakedPair),
  everyStepOf(xWing),
  everyStepOf(subsets.hiddenPair),
  everyStepOf(subsets.nakedTriple),
  everyStepOf(swordfish),
  everyStepOf(subsets.hiddenTriple),
  everyStepOf(xyWing),
  everyStepOf(xyzWing),
  easiestOf(...classicLoopTechniques),
  everyStepOf(subsets.nakedQuad),
  everyStepOf(jellyfish),
  everyStepOf(subsets.hiddenQuad),
  easiestOf(...bugTechniques),
  slow(alignedPairExclusion),
  cyclesAndChains,
  slow(alignedTripleExclusion),
  ...forcingRows,
  // For a puzzle on which the rows above run out of ideas, work or memory.
  ...netTechniques.map((technique) => everyStepOf(technique, NETS_AT_ONCE)),
]
