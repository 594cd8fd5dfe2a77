import { foldedKiller } from '../codes/sumocue'
import type { BlockFormat } from '../format'
import { issLines } from '../iss/lines'
import { soloSave } from '../saves/solo'
import { penpaText, pzprFile } from '../saves/text'
import { xml } from '../xml'
import { typedKiller } from '../killers'
import { signedGrid, signedLine, spacedGrid } from './blanks'
import { killerList } from './codingame'
import { foldedGrid, grid, oversizeGrid } from './grid'
import { json } from './json'
import { comments, sections } from './sdk'
import { foldedLink, pageNote, sharedString, spacedLink } from './shared'
import { tableHeader, tableRow, usualTableRow } from './table'
import { blankLine, classicLine, overlongLine, puzzleLine, roundedRow } from './text'

/** Tried in turn wherever a piece of text starts, so the more particular formats come first. */
export const BLOCKS: readonly BlockFormat[] = [
  xml,
  spacedGrid,
  blankLine,
  typedKiller,
  json,
  sharedString,
  signedLine,
  signedGrid,
  comments,
  issLines,
  overlongLine,
  roundedRow,
  classicLine,
  usualTableRow,
  soloSave,
  penpaText,
  pzprFile,
  sections,
  tableHeader,
  tableRow,
  killerList,
  foldedKiller,
  spacedLink,
  grid,
  puzzleLine,
  foldedLink,
  pageNote,
  oversizeGrid,
  foldedGrid,
]
