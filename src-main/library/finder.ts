import { createHash } from 'node:crypto'
import type { ListRow } from '../../src-shared/contract/library'
import { canonicalForm, invariantOf } from '../../src-shared/library/canonical'
import { each } from '../../src-shared/library/chore'
import { twinsByKey, type Twins } from '../../src-shared/library/duplicates'
import type { RatingTable } from '../../src-shared/library/rating-table'
import { clueCount, listing, UNREADABLE } from '../../src-shared/library/listing'
import { needsClues, STAGES, type Query } from '../../src-shared/library/query'
import { titleRanks } from '../../src-shared/library/title-order'
import type { Puzzle } from '../../src-shared/model/puzzle'
import type { Progress } from '../../src-shared/play/game'
import type { Pace } from './pace'
import type { Shelf } from './shelf'

/** 96 bits of a digest: ten million puzzles have under one chance in 10^14 of a false match. */
const DIGEST_WORDS = 3

/** The words of so many entries are kept, which spares each keystroke a pass over the files. */
const MOST_KEPT_WORDS = 250_000

type OnProgress = (share: number) => void

/** Lower case and without accents, as people type when they search. */
const folded = (text: string): string =>
  /[^ -~]/.test(text)
    ? text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase()
    : text.toLowerCase()

const titleOf = ({ entry }: ListRow): string => ('puzzle' in entry && entry.puzzle.title) || ''

function wordsOf({ entry, label }: ListRow): string {
  const { title = '', author = '' } = 'puzzle' in entry ? entry.puzzle : {}
  return folded(`${title} ${author} ${label}`)
}

/** Answers queries on a shelf. What takes a pass over its files is found on demand, and kept. */
export class Finder {
  twins: Twins | undefined
  private stages: Int8Array | undefined
  private clues: Uint16Array | undefined
  private titleRanks: Uint32Array | undefined
  private words: string[] | undefined
  private search: { text: string; matches: Uint8Array } | undefined

  constructor(
    private readonly shelf: Shelf,
    private readonly ledger: RatingTable,
    private readonly progressOf: (puzzle: Puzzle) => Progress | undefined,
  ) {}

  async find(query: Query, pace: Pace, onProgress: OnProgress): Promise<Uint32Array> {
    const { text, duplicates } = query
    await this.shelf.until()
    if (needsClues(query)) this.clues ??= await this.countClues(pace, onProgress)
    if (query.progress) this.stages ??= await this.findStages(pace, onProgress)
    if (query.sort === 'title') this.titleRanks ??= await this.rankTitles(pace, onProgress)
    if (duplicates) this.twins ??= await this.findTwins(pace, onProgress)
    if (text && text !== this.search?.text) {
      this.search = { text, matches: await this.match(text, pace, onProgress) }
    }
    const { ledger, clues, stages, titleRanks, twins, shelf } = this
    const matches = text ? this.search?.matches : undefined
    return pace.finish(
      listing(query, { count: shelf.count, ledger, clues, stages, titleRanks, twins, matches }),
    )
  }

  /** For when a game moves on a stage. */
  forgetStages(): void {
    this.stages = undefined
  }

  private async countClues(pace: Pace, onProgress: OnProgress): Promise<Uint16Array> {
    const clues = new Uint16Array(this.shelf.count)
    const count = ({ index, entry }: ListRow): void => {
      clues[index] = 'puzzle' in entry ? clueCount(entry.puzzle) : UNREADABLE
    }
    await pace.scan(this.shelf, count, onProgress)
    return clues
  }

  private async findStages(pace: Pace, onProgress: OnProgress): Promise<Int8Array> {
    const stages = new Int8Array(this.shelf.count)
    const note = ({ index, entry }: ListRow): void => {
      stages[index] =
        'puzzle' in entry ? STAGES.indexOf(this.progressOf(entry.puzzle) ?? 'new') : -1
    }
    await pace.scan(this.shelf, note, onProgress)
    return stages
  }

  private async rankTitles(pace: Pace, onProgress: OnProgress): Promise<Uint32Array> {
    return pace.finish(titleRanks(await this.gather(titleOf, pace, onProgress)))
  }

  private async gather(
    textOf: (row: ListRow) => string,
    pace: Pace,
    onProgress: OnProgress,
  ): Promise<string[]> {
    const texts: string[] = []
    // A copy, as a title is a slice that would keep its whole line in memory.
    const note = (row: ListRow): unknown => texts.push(Buffer.from(textOf(row)).toString())
    await pace.scan(this.shelf, note, onProgress)
    return texts
  }

  /** Every word of the text must be somewhere in the title, the author or the label. */
  private async match(text: string, pace: Pace, onProgress: OnProgress): Promise<Uint8Array> {
    const terms = folded(text).split(/\s+/)
    const matches = new Uint8Array(this.shelf.count)
    const test = (words: string, index: number): void => {
      matches[index] = Number(terms.every((term) => words.includes(term)))
    }
    if (this.shelf.count > MOST_KEPT_WORDS) {
      await pace.scan(this.shelf, (row) => test(wordsOf(row), row.index), onProgress)
    } else {
      const words = (this.words ??= await this.gather(wordsOf, pace, onProgress))
      await pace.finish(each(words.length, (index) => test(words[index], index)))
    }
    return matches
  }

  /** A quick invariant picks out the suspects, and only they are put in canonical form. */
  private async findTwins(pace: Pace, onProgress: OnProgress): Promise<Twins> {
    const invariants = new Uint32Array(this.shelf.count)
    const note = ({ index, entry }: ListRow): void => {
      if ('puzzle' in entry) invariants[index] = invariantOf(entry.puzzle)
    }
    await pace.scan(this.shelf, note, (share) => onProgress(share / 2))
    const suspects = (await pace.finish(twinsByKey(invariants, 1))).hasTwin

    const digests = new Uint32Array(this.shelf.count * DIGEST_WORDS)
    const digest = ({ index, entry }: ListRow): void => {
      if (!suspects[index] || 'error' in entry) return
      const bytes = createHash('sha256').update(canonicalForm(entry.puzzle)).digest()
      for (let word = 0; word < DIGEST_WORDS; word++) {
        digests[index * DIGEST_WORDS + word] = bytes.readUInt32LE(word * 4) || 1
      }
    }
    const hasSuspect = (from: number, end: number): boolean =>
      suspects.subarray(from, end).includes(1)
    await pace.scan(this.shelf, digest, (share) => onProgress((1 + share) / 2), hasSuspect)
    return pace.finish(twinsByKey(digests, DIGEST_WORDS))
  }
}
