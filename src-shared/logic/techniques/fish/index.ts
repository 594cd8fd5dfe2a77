import { numberWord } from '../../../model/notation'
import type { Position } from '../../../model/position'
import { type Finding, patternsOf, type Technique } from '../../technique'
import { tightSearch } from '../../trim'
import { basicFish } from './basic'
import { fishOfSpecies, type Species, speciesOf } from './finned'

const NAMES: Record<number, string> = { 2: 'X-Wing', 3: 'Swordfish', 4: 'Jellyfish' }

/** What all fish share. Without a count, a fish may have any number of bases. */
const fish = (
  species: Species | undefined,
  count?: number,
): Pick<Technique, 'family' | 'mayBeLoose' | 'names'> => ({
  family: 'fish',
  mayBeLoose: true,
  names: patternsOf(
    'fish',
    (pattern, position) =>
      speciesOf(position, pattern) === species &&
      pattern.bases.length === (count ?? pattern.bases.length),
  ),
})

const basic = (count: number, rating: number, lesson: string): Technique => ({
  id: NAMES[count].toLowerCase(),
  name: NAMES[count],
  ...fish(undefined, count),
  rating,
  idea: `In ${numberWord(count)} rows a digit fits only in the same ${numberWord(count)} columns, so it leaves the rest of those columns; or the other way round.`,
  lesson,
  find: tightSearch(basicFish(count)),
})

const finned = (count: number, rating: number, lesson: string): Technique => ({
  id: `finned-${NAMES[count].toLowerCase()}`,
  name: `Finned ${NAMES[count]}`,
  ...fish('finned', count),
  rating,
  idea: `The ${NAMES[count]} pattern with spare places, its fins, so it removes only the candidates that also see every fin.`,
  lesson,
  find: (position) => fishOfSpecies(position, 'finned', count),
})

const sashimi = (count: number, rating: number, lesson: string): Technique => ({
  id: `sashimi-${NAMES[count].toLowerCase()}`,
  name: `Sashimi ${NAMES[count]}`,
  ...fish('sashimi', count),
  rating,
  idea: `A Finned ${NAMES[count]} in which one line has just one place beside its fins.`,
  lesson,
  find: (position) => fishOfSpecies(position, 'sashimi', count),
})

/** Smallest first, and a tenth harder for each base after the second. */
function* upTo(
  most: number,
  position: Position,
  species: Species,
  rating: number,
): Generator<Finding> {
  for (let count = 2; count <= most; count++) {
    for (const found of fishOfSpecies(position, species, count)) {
      yield { ...found, rating: (rating * 10 + count - 2) / 10 }
    }
  }
}

const frankenFish: Technique = {
  id: 'franken-fish',
  name: 'Franken Fish',
  ...fish('franken'),
  rating: 7.6,
  idea: 'A fish, finned or not, in which boxes stand in for some of the rows or columns.',
  lesson:
    'A box holds a digit once, just as a line does, so it can stand in for one of a fish’s rows or columns. Look for base houses that share no place for the digit, and for as many cover houses that take in all their places. The bases use up the covers’ digits, so the covers’ other places go; if there are fins, only those that see every fin.',
  find: (position) => upTo(4, position, 'franken', frankenFish.rating),
}

const mutantFish: Technique = {
  id: 'mutant-fish',
  name: 'Mutant Fish',
  ...fish('mutant'),
  rating: 7.9,
  idea: 'A fish, finned or not, that mixes rows, columns and boxes freely.',
  lesson:
    'The most general fish takes any mix of rows, columns and boxes, as bases and as covers. The counting is the same: so many bases need so many copies of the digit, and as many covers have room for no more. The covers’ other places go, or with fins, those that see every fin.',
  find: (position) => upTo(6, position, 'mutant', mutantFish.rating),
}

export const xWing: Technique = basic(
  2,
  3.2,
  'Look for two rows in which a digit has only two places, in the same two columns. The four places form a rectangle, and the digit must take one diagonal or the other. Either way both columns get their digit from these rows, so remove it from the rest of the columns. It works as well the other way round: two such columns clear two rows.',
)
export const swordfish: Technique = basic(
  3,
  3.8,
  'Look for three rows in which a digit’s places all lie within the same three columns. A row may use just two of them. Each row puts the digit in a different column, so all three columns are served, and the digit leaves their other cells. It works as well the other way round: three such columns clear three rows.',
)
export const jellyfish: Technique = basic(
  4,
  5.2,
  'Look for four rows in which a digit’s places all lie within the same four columns. Start from a digit that has hardly been placed, and from the rows where it has fewest places. The four rows serve all four columns, so the digit leaves those columns’ other cells. It works as well the other way round: four such columns clear four rows.',
)

export const fishTechniques: readonly Technique[] = [
  xWing,
  swordfish,
  jellyfish,
  finned(
    2,
    4.3,
    'Look for an X-Wing that is spoilt by a spare place or two, the fins, in the box of one corner. Either a fin holds the digit, or none does and the X-Wing is real. A candidate that the X-Wing would remove, and that also sees every fin, goes in both cases.',
  ),
  finned(
    3,
    5.4,
    'Look for three lines that would make a Swordfish, but for some spare places in one box. Either one of those fins holds the digit, or the Swordfish is real. Remove the candidates that the Swordfish would remove and that also see every fin.',
  ),
  finned(
    4,
    5.8,
    'Look for four lines that would make a Jellyfish, but for some spare places in one box. Either one of those fins holds the digit, or the Jellyfish is real. Remove the candidates that the Jellyfish would remove and that also see every fin.',
  ),
  sashimi(
    2,
    4.4,
    'This is a Finned X-Wing with a corner missing: the cell beside the fins cannot hold the digit at all. The argument is unharmed, as without the fins that line would be down to a single place. Remove the candidates that the X-Wing would remove and that also see every fin.',
  ),
  sashimi(
    3,
    5.5,
    'This is a Finned Swordfish in which one line, without its fins, has just a single place. That makes it hard to see, but three lines would still be confined to three crossing lines. Remove the candidates in those crossing lines, outside the fish, that see every fin.',
  ),
  sashimi(
    4,
    5.9,
    'This is a Finned Jellyfish in which one line, without its fins, has just a single place. If no fin holds the digit, the four lines still use up four crossing lines. Remove the candidates in those crossing lines, outside the fish, that see every fin.',
  ),
  frankenFish,
  mutantFish,
]
