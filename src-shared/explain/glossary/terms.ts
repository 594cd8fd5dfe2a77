// The field's words, as the steps and lessons use them.
import type { Gloss } from './piece'

interface Term extends Gloss {
  /** Its forms, as whole words in either case. */
  readonly forms: RegExp
  /** For a word with several senses: what the passage must also hold, for this one to be meant. */
  readonly beside?: RegExp
}

const term = (title: string, forms: RegExp, meaning: string, beside?: RegExp): Term => ({
  title,
  forms: new RegExp(`(?<![\\w-])(?:${forms.source})(?![\\w-])`, 'i'),
  meaning,
  beside,
})

const GRID = [
  term(
    'Candidate',
    /candidates?|pencil marks?/,
    'A digit that a cell may still hold. Candidates are the small digits in an empty cell, also called pencil marks.',
  ),
  term(
    'House',
    /houses?/,
    'A row, a column or a box: any set of cells that must hold every digit exactly once.',
  ),
  term('Line', /(?<!dotted )lines?/, 'A row or a column.'),
  term(
    'Box',
    /box(?:es)?/,
    'One of the blocks with a thick border. Like a row or a column, it holds every digit once.',
  ),
  term('Band', /bands?/, 'Boxes that stand in a line, right across the grid or right down it.'),
  term('Given', /givens|(?<=a )given/, 'A digit that was printed in the puzzle from the start.'),
  term(
    'Sees',
    /sees|seeing|see(?= (?:each|both|every|all|them|it|one|the (?:\w+ in|fin|stem|base|whole)))/,
    'Two cells see each other when they cannot hold the same digit. Usually that is because they share a row, a column or a box.',
  ),
  term(
    'Leaves',
    /(?<=(?<!in )\b(?:\d+|[A-Z]|digits?|candidates) )leaves?(?= r\d| \d+ cells| both| th\w+ (?:other|columns|cage|opposite))|leaves?(?= the rest| (?:the|every|any) cells? that)/,
    'A digit leaves a cell when it is shown that it cannot go there. Cross it out of that cell’s candidates.',
  ),
  term(
    'Ruled out',
    /rule[ds]? out/,
    'Shown to be impossible. A digit is ruled out of a cell once it stands in the same row, column or box, or an earlier step has removed it.',
  ),
  term(
    'Uses up',
    /uses? (?:them )?up/,
    'Each digit comes only once in a row, column, box or cage. These cells are sure to take it, so none is left for the others there.',
  ),
  term(
    'True and false',
    /true|false/,
    'A candidate is true if it is that cell’s digit in the solution, and false if it is not.',
  ),
  term(
    'Centre marks',
    /centre marks?/,
    'Your notes in the middle of a cell, which list all that it may still hold.',
  ),
  term(
    'Corner marks',
    /corner marks?/,
    'Your notes round the edge of a cell, which show the few places left for a digit.',
  ),
]

const VARIANTS = [
  term(
    'Region',
    /regions?/,
    'In a jigsaw, a shape with a thick border, which holds every digit once. Regions are numbered as you first meet them, reading row by row.',
  ),
  term(
    'Extra region',
    /extra regions?/,
    'A set of grey cells in which no digit repeats. With as many cells as a row, it holds every digit once.',
  ),
  term(
    'Window',
    /windows?/,
    'In Windoku, a grey square that holds every digit once. Windows are numbered from left to right, then downwards.',
  ),
  term(
    'Hidden window',
    /hidden windows?/,
    'In Windoku, the cells that the windows leave over in their rows or columns. They too must hold every digit once.',
  ),
  term(
    'Disjoint group',
    /disjoint groups?/,
    'The cells that stand at the same place in their boxes, such as all the top left ones. They hold every digit once.',
  ),
  term(
    'Diagonal',
    /(?<=the )(?:rising|falling) diagonal/,
    'A line of cells from corner to corner, which here holds every digit once. It rises or falls as you follow it from the left.',
  ),
]

const KILLER = [
  term(
    'Still open',
    /digits still open/,
    'The digits that are candidates in these cells. A combination that needs any other is left out.',
  ),
  term(
    'The least they can make',
    /at least \d+ from/,
    'Even with their smallest candidates, those cells come to this much. That limits what the last cell can be.',
  ),
  term(
    'The most they can make',
    /at most \d+ from/,
    'Even with their largest candidates, those cells come to no more. That limits what the last cell can be.',
  ),
  term(
    'Cage',
    /cages?/,
    'Cells inside a dashed outline. Their digits never repeat, and add up to the small number in its corner.',
  ),
  term(
    'Combination',
    /combinations?|\{[\d,]+\}/,
    'Different digits that make a sum, in any order. {1,4} is a 1 and a 4, whichever way round they go.',
  ),
  term(
    'Rule of 45',
    /rule of 45|(?<=\d )adds? up to(?= \d+\. (?:After|Here))/,
    'Every row, column and box holds each digit once, so its total is known: 45 in a 9x9. Take away the cages in it, and you have the total of what is left.',
  ),
  term(
    'Innie',
    /innies?/,
    'A cell inside the rows, columns or boxes being counted, which the cages or regions that were counted do not cover.',
  ),
  term(
    'Outie',
    /outies?|(?:sticks?|sticking) out/,
    'A cell of a counted cage or region that sticks out of the rows, columns or boxes being counted.',
  ),
]

const PATTERNS = [
  term(
    'Basics',
    /basics/,
    'The everyday steps: singles, locked candidates and subsets, and in a Killer what one cage shows.',
  ),
  term(
    'Key step',
    /key steps?/,
    'A step that takes more than the basics, which are singles, locked candidates and subsets.',
  ),
  term(
    'Single',
    /singles|(?<=(?:naked|hidden) )single/,
    'A digit that can be written in at once: the last candidate of a cell, or the last place for a digit in a row, column or box.',
  ),
  term(
    'Locked candidates',
    /locked candidates/,
    'A digit whose places in a box all lie on one row or column, or the other way round. It must be where the two cross.',
  ),
  term(
    'Subset',
    /subsets?/,
    'A pair, triple or quad: some cells of one row, column or box, and as many digits that must fill them.',
  ),
  term(
    'Naked subset',
    /naked (?:pair|triple|quad|subset)s?/,
    'Some cells of one row, column or box that have only as many different candidates as there are cells. No other cell there can have those digits.',
  ),
  term(
    'Hidden subset',
    /hidden (?:pair|triple|quad|subset)s?/,
    'Some digits that fit in only as many cells of a row, column or box. Those cells have no room for any other digit.',
  ),
  term(
    'Fish',
    /fish/,
    'A pattern on one digit, in which some rows need it and can get it only in as many columns, or the other way round. An X-Wing has two of each, a Swordfish three and a Jellyfish four.',
  ),
  term(
    'Base',
    /bases?/,
    'Two cells of one box and one line, from which an Exocet starts. Whichever two digits they hold turn up again in the targets.',
    /target|exocet/i,
  ),
  term(
    'Base',
    /bases?(?: (?:house|line)s?)?/,
    'The rows, columns or boxes that a fish starts from. Each needs the digit once.',
    /cover/i,
  ),
  term(
    'Cover',
    /cover (?:house|line)s?|(?<=(?:the|no|as|many) )covers?/,
    'The rows, columns or boxes that take in all the places being counted. Each has room for the digit only once.',
  ),
  term(
    'Fin',
    /fins?/,
    'A spare place for the digit, without which the pattern would be perfect. Either a fin holds the digit or the pattern works, so only what both rule out can go.',
  ),
  term(
    'Pivot',
    /pivots?/,
    'The middle of a wing, which sees both its ends. Each digit that the pivot could take settles one of them.',
  ),
  term(
    'Pincer',
    /pincers?/,
    'One of the two end cells of a wing. The pincers share a digit, which the wing must hold somewhere.',
  ),
  term(
    'Deadly pattern',
    /deadly(?: patterns?)?|second solution|two solutions or none/,
    'Cells whose digits could be swapped without breaking a rule, which would give a second solution. This puzzle has only one, so something must prevent the pattern.',
  ),
  term('Bivalue', /bivalue/, 'Having exactly two candidates.'),
  term(
    'Opposite colours',
    /opposite colours/,
    'Two candidates get opposite colours when exactly one of them is true. All those of one colour are then true together, or false together.',
  ),
  term(
    'Cluster',
    /clusters?/,
    'All the candidates that one colouring reaches. It can be filled in just two ways, one for each colour.',
  ),
]

const CHAINS = [
  term(
    'Chain',
    /chains?/,
    'A run of small deductions, each leading to the next: if not this, then that, and so not the other. Arrows trace it on the board.',
  ),
  term(
    'Strong link',
    /strong(?: \(solid\))? links?/,
    'Two candidates that cannot both be false, such as a digit’s last two places in a row. It is drawn as a solid arrow.',
  ),
  term(
    'Weak link',
    /weak(?: \(dashed\))? links?/,
    'Two candidates that cannot both be true, such as two 5s in one row. It is drawn as a dashed arrow.',
  ),
  term(
    'Loop',
    /loops?/,
    'A chain whose end joins its start. It can be filled in only two ways, so whatever both of them rule out goes.',
  ),
  term(
    'Group',
    /groups?/,
    'A digit’s places where a line crosses a box, taken as one. The group is true if any of them holds the digit.',
    /chain|loop|link/i,
  ),
  term(
    'Almost locked set',
    /almost locked sets?|ALS|set [A-H](?= \(| is r)/,
    'Cells that all see each other, with one more digit among them than there are cells. If they lose any one digit, they must hold all the others.',
  ),
  term(
    'Locked',
    /(?<=is )locked/,
    'Left with exactly as many digits as cells, so that every one of those digits must be used.',
  ),
  term(
    'Stem',
    /stem/,
    'The cell at the middle of a Death Blossom. Each of its digits has a petal.',
  ),
  term(
    'Petal',
    /petals?/,
    'An almost locked set that loses a digit if the stem takes it, and must then hold all its others.',
  ),
  term(
    'Supposition',
    /suppositions?|suppose/,
    'Something taken as true for the moment, to see what follows. It is no guess, as nothing is written in on the strength of it.',
  ),
  term(
    'Contradiction',
    /contradictions?/,
    'A dead end, such as a cell with no candidate or a row with no place for a digit. Whatever led to it must be wrong.',
  ),
  term(
    'Case',
    /(?<=(?:every|each|all|the) )cases?/,
    'One of several possibilities, of which one must hold. What follows from every case is certain.',
  ),
  term(
    'Net',
    /nets?/,
    'An argument that supposes something and follows all that it forces. Unlike a chain, it may branch and join up again.',
  ),
]

const EXOTIC = [
  term(
    'Lemma',
    /lemmas?|L\d+/,
    'A fact that one step proves and later steps use: at least one of certain candidates is true. Lemmas are named L1, L2 and so on.',
  ),
  term(
    'Guardian',
    /guardians?/,
    'A candidate that stands between a pattern and its being impossible to fill. At least one guardian must be true.',
  ),
  term(
    'Exocet',
    /exocets?/,
    'A pattern in which two base cells and two distant target cells must hold the same two digits.',
  ),
  term(
    'Target',
    /targets?/,
    'One of the two cells of an Exocet that must repeat the digits of its base.',
  ),
  term(
    'Cross-line',
    /cross-lines?/,
    'One of the rows or columns that cross an Exocet’s band. Each needs every digit of the base, and cannot always get it outside a target.',
  ),
  term(
    'Tridagon',
    /tridagons?/,
    'Twelve cells in four boxes, so placed that three digits alone can never fill them.',
  ),
  term(
    'Domino',
    /domino(?:es)?/,
    'In an SK Loop, the cells that share a box and a line with one of the four corners.',
  ),
]

export const TERMS: readonly Term[] = [GRID, VARIANTS, KILLER, PATTERNS, CHAINS, EXOTIC].flat()
