import type { CodeFormat } from '../format'
import { arrows } from './arrows'
import { fpuzzlesLink } from './fpuzzles'
import { hodokuLibrary } from './hodoku'
import { issString } from './iss'
import { soloId } from './solo'
import { sudokuWikiLink } from './sudokuwiki'
import { sudosol } from './sudosol'
import { killerString, sumoCue } from './sumocue'

/** Looked for in every line and field before it is searched for plain cells. */
export const CODES: readonly CodeFormat[] = [
  killerString,
  sumoCue,
  soloId,
  hodokuLibrary,
  sudokuWikiLink,
  fpuzzlesLink,
  sudosol,
  arrows,
  issString,
]
