import { cellsAmong } from '../model/candidate-lists'
import { boxOf, commonHouses } from '../model/geometry'
import type { Position } from '../model/position'
import { assumedCandidate, type Step } from '../model/step'
import { symbolOf, type SymbolSet } from '../model/symbols'
import { optionsLeft, parseTruths } from '../model/truth'
import type { Cell, HouseId } from '../model/vocabulary'
import { linesAndRegions } from './families/leftovers'
import { subjectOf } from './lemmas'
import { bands, frames, ruleShapes, type Shape } from './shapes'
import { list, say, type Words } from './words'

export interface Nudge {
  readonly words: Words
  readonly shapes: readonly Shape[]
}

/** A long argument runs all over the grid, and naming all of it would help nobody. */
const MOST_PLACES = 3
/** A fish cannot be seen in some of its lines. */
const LARGEST_FISH = 4

/** Where to look for a step, without saying what is there. */
export function nudgeToward(step: Step, position: Position, symbols: SymbolSet): Nudge {
  const { layout, geometry } = position
  const truths = parseTruths(position, step.because)
  const toHouses = (all: readonly HouseId[], what = '', most = MOST_PLACES): Nudge => {
    const ids = [...new Set(all)].slice(0, most)
    const names = ids.map((id) => ({
      text: geometry.houses[id].name,
      cells: geometry.houses[id].cells,
    }))
    return { words: say`Look at ${what}${list(names)}.`, shapes: bands(ids, 'base') }
  }

  if (step.pattern.kind === 'leftovers') {
    // Its truths are those of one digit, which would look like a fish.
    const [lines] = linesAndRegions(step.pattern, geometry)
    const { noun, plural, index } = geometry.houses[lines[0]]
    const text =
      lines.length > 1
        ? `${plural} ${index + 1} to ${index + lines.length}`
        : `${noun} ${index + 1}`
    const cells = lines.flatMap((id) => geometry.houses[id].cells)
    return {
      words: say`Look at how the regions fit ${{ text, cells }}.`,
      shapes: bands(lines, 'base'),
    }
  }

  const totals = truths.flatMap((truth) => (truth.kind === 'total' ? truth.house.id : []))
  // Some of a sum's houses would add up to another total.
  if (totals.length > 0) return toHouses(totals, 'the sums in ', totals.length)

  const constraints = truths
    .flatMap((truth) => (truth.kind === 'constraint' ? truth.constraint : []))
    .slice(0, MOST_PLACES)
  if (constraints.length > 0) {
    return {
      words: say`Look at ${list(constraints.map(({ name, cells }) => ({ text: name, cells })))}.`,
      shapes: constraints.flatMap((constraint) => ruleShapes(layout, constraint)),
    }
  }

  const lemmas = truths.flatMap((truth) => (truth.kind === 'lemma' ? truth.lemma : []))
  if (lemmas.length > 0 && lemmas.length === truths.length) {
    const options = lemmas.flatMap((lemma) => optionsLeft(lemma, position))
    const subjects = lemmas.slice(0, MOST_PLACES).map(subjectOf)
    return {
      words: say`Look at ${list(subjects)}.`,
      shapes: frames(cellsAmong(options), 'pattern'),
    }
  }

  const places = truths.flatMap((truth) => (truth.kind === 'house' ? truth : []))
  const cells: readonly Cell[] =
    step.deadly ??
    step.cases?.map(({ assume }) => assumedCandidate(assume)[0]) ??
    truths.flatMap((truth) => (truth.kind === 'cell' ? truth.cell : []))
  if (cells.length > 0) {
    const common = commonHouses(geometry, cells)
    const shared = common.findLast(({ kind }) => kind !== 'extra') ?? common.at(0)
    const homeOf = (cell: Cell): HouseId => boxOf(geometry, cell) ?? geometry.housesOf[cell][0]
    return toHouses(shared ? [shared.id] : cells.map(homeOf))
  }
  const isOneDigit =
    step.place.length === 0 && places.every(({ digit }) => digit === places[0].digit)
  const houses = places.map(({ house }) => house.id)
  if (!isOneDigit) return toHouses(houses)
  return toHouses(houses, `the ${symbolOf(symbols, places[0].digit)}s in `, LARGEST_FISH)
}
