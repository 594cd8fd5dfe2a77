import { readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Readable } from 'node:stream'
import { gzipSync } from 'node:zlib'
import fc from 'fast-check'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { LIMITS } from '../../../src-shared/formats/limits'
import { readText } from '../../../src-shared/formats/read'
import { placeOf } from '../../../src-shared/model/entry'
import { range } from '../../../src-shared/model/geometry'
import { sampleLines } from '../../../src-shared/testing/texts'
import { scratchFolder } from '../../testing/disk'
import { workbookOf, zipOf } from '../../testing/packed'
import { Collection } from '../collection'
import { bytesOfFile } from './bytes'
import { FileFault } from './scan'
import { entriesOf, type UnpackLimits } from './unpack'

// Only the app's own build makes workers.
vi.mock('./workbook-thread', async () => {
  const { sheetsOf } = await import('./workbook')
  return {
    async *sheetsOnThread(bytes: Uint8Array) {
      yield* await sheetsOf(bytes)
    },
  }
})
vi.mock('../../picture/thread', async () => {
  const { decodePicture } = await import('../../picture/decode')
  const { PictureReader } = await import('../../picture/reader')
  return {
    readPage: (bytes: Uint8Array, page: number) =>
      new PictureReader(decodePicture).read(bytes, page),
  }
})

const [A, B] = [1, 2].map((seed) => sampleLines([3, 3], seed)[0].replaceAll('0', '.'))
const PNG = Buffer.from(
  '89504e470d0a1a0a0000000d49484452'.padEnd(58, '0') + '000000000000000049444154',
  'hex',
)
const MANY = range(6000)
  .map((index) => `${index % 2 ? A : B} # No. ${index * 7919}\n`)
  .join('')

function saved(bytes: Uint8Array, name = 'any.dat'): string {
  const path = join(scratchFolder(), name)
  writeFileSync(path, bytes)
  return path
}

/** Each entry in a few words, and last any refusal. */
async function told(input: Parameters<typeof entriesOf>[0], limits?: Partial<UnpackLimits>) {
  const words: string[] = []
  try {
    for await (const { entries, isAside } of entriesOf(input, { ...LIMITS, ...limits })) {
      for (const entry of entries) {
        if ('error' in entry) words.push(`${isAside ? 'aside' : 'error'}: ${entry.error}`)
        else {
          const line = entry.puzzle.givens.join('').replaceAll('0', '.')
          words.push(`${placeOf(entry)}: ${line === A ? 'A' : line === B ? 'B' : line}`)
        }
      }
    }
  } catch (error) {
    if (!(error instanceof FileFault)) throw error
    words.push(`refused: ${error.message}`)
  }
  return words
}

const ofFile = async (bytes: Buffer, limits?: Partial<UnpackLimits>) =>
  told(await bytesOfFile(saved(bytes)), limits)

const ofPipe = (bytes: Buffer, limits?: Partial<UnpackLimits>) => {
  const starts = range(Math.ceil(bytes.length / 100)).map((at) => at * 100)
  return told(Readable.from(starts.map((at) => bytes.subarray(at, at + 100))), limits)
}

/** A zip with a field of its first entry changed, in the directory and before the data. */
function patched(zip: Buffer, field: number, change: (old: number) => number): Buffer {
  const copy = Buffer.from(zip)
  for (const at of [field, copy.indexOf('PK\x01\x02') + field + 2]) {
    copy.writeUInt16LE(change(copy.readUInt16LE(at)), at)
  }
  return copy
}
const [FLAGS, METHOD, CHECKSUM, LENGTH] = [6, 8, 14, 22]
const PAIR = zipOf({ 'a.txt': `${A}\n${A}`, 'b.txt': B })
const hex = (start: string): Buffer => Buffer.from(start.padEnd(1200, '0'), 'hex')
const TAR = Buffer.concat([
  Buffer.from('a.txt'.padEnd(148, '\0') + '001000\0 '.padEnd(109, '\0') + 'ustar\x0000'),
  Buffer.alloc(900),
])

describe.each([
  ['a file', ofFile],
  ['a pipe', ofPipe],
])('from %s', (_, read) => {
  it.each<[string, Buffer, string[]]>([
    ['gzip', gzipSync(`${A}\n\n${B}`), ['line 1: A', 'line 3: B']],
    ['joined gzips', Buffer.concat([gzipSync(`${A}\n`), gzipSync(B)]), ['line 1: A', 'line 2: B']],
    ['gzipped UTF-16', gzipSync(Buffer.from(`\uFEFF${A}`, 'utf16le')), ['line 1: A']],
    [
      'a zip, in its own order',
      zipOf({ 'z/é.txt': `${A}\n${A.slice(1)}`, 'a.csv': `name,puzzle\nx,${B}` }),
      ['z/é.txt, line 1: A', 'error: z/é.txt, line 2 has 80 cells', 'a.csv, line 2: B'],
    ],
    ['a stored zip', zipOf({ a: A }, 0), ['a, line 1: A']],
    [
      'what comes with puzzles',
      zipOf({
        'README.md': 'Rated 1 2 3 4 5 6 7 8 9 by us',
        '__MACOSX/._a.txt': PNG,
        'in/.DS_Store': PNG,
        'a.txt': A,
        'cover.txt': PNG,
        'notes.txt': 'Enjoy',
        empty: '',
        'old.xls': hex('d0cf11e0a1b11ae1'),
        'readme.txt': B,
      }),
      [
        'aside: README.md holds no puzzle',
        'a.txt, line 1: A',
        'aside: notes.txt holds no puzzle',
        'aside: empty is empty',
        'error: old.xls seems to be an old Excel',
        'readme.txt, line 1: B',
        'aside: cover.txt is a PNG that is damaged',
      ],
    ],
    [
      'names that are no paths',
      zipOf({ '../../up.txt': A, '/etc/x': B, 'é\x1b[2Jb': A, constructor: B }),
      ['../../up.txt, line 1: A', '/etc/x, line 1: B', 'é [2Jb, line 1: A', 'constructor, line 1'],
    ],
    [
      'packed files in a zip',
      zipOf({
        'a.gz': gzipSync(A),
        'b.zip': zipOf({ 'b.txt': B }),
        'c.xlsx': workbookOf({ S: [[A]] }),
      }),
      ['a.gz, line 1: A', 'b.zip/b.txt, line 1: B', 'c.xlsx, sheet "S", row 1: A'],
    ],
    [
      'too many layers',
      zipOf({ deep: gzipSync(gzipSync(gzipSync(A))), b: B }),
      ['error: deep is packed more than 3 layers deep', 'b, line 1: B'],
    ],
    [
      'an encrypted entry',
      patched(PAIR, FLAGS, (old) => old | 1),
      ['error: a.txt is encrypted', 'b.txt, line 1: B'],
    ],
    [
      'a wrong checksum',
      patched(PAIR, CHECKSUM, (old) => old ^ 1),
      ['error: a.txt is damaged', 'b.txt, line 1: B'],
    ],
    [
      'a size that is understated',
      patched(PAIR, LENGTH, () => 81),
      ['error: a.txt is damaged', 'b.txt, line 1: B'],
    ],
    [
      'another method',
      patched(PAIR, METHOD, () => 14),
      ['error: a.txt is packed by a method', 'b.txt, line 1: B'],
    ],
    [
      'a workbook',
      workbookOf({
        About: [['Our puzzles']],
        List: [
          ['puzzle', 'name'],
          [A, 'x'],
          [5.3007e80, 'y'],
          [BigInt('53007'.padEnd(81, '0')), 'z'],
        ],
        Unused: [],
        Grid: [
          [],
          ...range(9).map((row) => [
            undefined,
            ...[...B.slice(row * 9, row * 9 + 9)].map((cell) => Number(cell) || undefined),
          ]),
        ],
      }),
      [
        'aside: sheet "About" holds no puzzle',
        'sheet "List", row 2: A',
        'error: sheet "List", row 3 has "5.30E+80": a spreadsheet has rounded',
        'error: sheet "List", row 4 has "5.30E+80": a spreadsheet has rounded',
        'sheet "Grid", row 2: B',
      ],
    ],
  ])('reads %s', async (_, bytes, expected) => {
    expect(await read(bytes)).toEqual(expected.map((words) => expect.stringContaining(words)))
  })

  it.each<[string, Buffer]>([
    ['HoDoKu save', zipOf({ SudokuData: '<java/>' })],
    ['Word document', zipOf({ '[Content_Types].xml': '', 'word/document.xml': A })],
    [
      'OpenDocument spreadsheet: save it as .xlsx',
      zipOf({ mimetype: 'application/vnd.oasis.opendocument.spreadsheet', a: A }, 0),
    ],
    ['OpenDocument text', zipOf({ mimetype: 'application/vnd.oasis.opendocument.text', a: A }, 0)],
    ['old Excel or Word file', hex('d0cf11e0a1b11ae1')],
    ['7z archive: unpack it', hex('377abcaf271c')],
    ['RAR archive', hex('526172211a070100')],
    ['packed with xz', hex('fd377a585a00')],
    ['packed with bzip2', hex('425a6839314159265359')],
    ['tar archive', TAR],
    ['tar archive', gzipSync(TAR)],
    ['SQLite database', hex(Buffer.from('SQLite format 3\0').toString('hex'))],
    ['a PDF that is damaged', Buffer.from(`%PDF-1.4\n${A}\n`)],
    ['rich text', Buffer.from(`{\\rtf1\\ansi ${A}}`)],
    ['a JPEG that is damaged', hex('ffd8ffe0')],
    ['(HEIC): export it as JPEG or PNG', hex('00000018667479706865696300000000')],
    ['(AVIF): export it as JPEG or PNG', hex('00000018667479706176696600000000')],
    ['(GIF): export it as JPEG or PNG', hex('474946383961')],
    ['(TIFF): export it as JPEG or PNG', hex('49492a0008000000')],
    ['(BMP): export it as JPEG or PNG', hex('424d')],
    ['is a binary file, not text', Buffer.from(range(256))],
    ['is empty', gzipSync('')],
    ['is cut short', gzipSync(A).subarray(0, 30)],
    ['is cut short', PAIR.subarray(0, -30)],
    ['is damaged', Buffer.concat([gzipSync(A).subarray(0, -8), Buffer.alloc(8, 1)])],
    ['is encrypted', patched(zipOf({ a: A }), FLAGS, (old) => old | 1)],
    ['no files in it', zipOf({})],
    ['holds no puzzle in any format', zipOf({ 'notes.txt': 'Enjoy' })],
    ['holds no puzzle in any format', workbookOf({ Costs: [['Tea', 3]] })],
    ['a.png is a PNG that is damaged', zipOf({ 'a.png': PNG })],
    ['workbook that cannot be read', zipOf({ 'xl/workbook.xml': '<workbook/>' })],
  ])('refuses with "%s"', async (words, bytes) => {
    const [refusal, ...rest] = await read(bytes)
    expect([refusal.startsWith('refused'), refusal, rest]).toEqual([
      true,
      expect.stringContaining(words),
      [],
    ])
  })

  it.each<[string, Buffer, Partial<UnpackLimits>]>([
    ['limit of 0.5 MiB unpacked', zipOf({ a: A, b: MANY }), { unpacked: 2 ** 19 }],
    ['limit of 2 entries', zipOf({ a: A, b: B, c: A }), { zipEntries: 2 }],
    ['workbook over the limit', workbookOf({ S: [[A]] }), { workbook: 300 }],
  ])('refuses at once past the %s', async (words, bytes, limits) => {
    expect(await read(bytes, limits)).toEqual([expect.stringContaining(words)])
  })

  it('counts the puzzles of a zip together', async () => {
    expect(await read(zipOf({ a: `${A}\n${A}`, b: `${B}\n${B}`, c: A }), { puzzles: 3 })).toEqual([
      'a, line 1: A',
      'a, line 2: A',
      'b, line 1: B',
      expect.stringContaining('b, line 2 is past the limit of 3 puzzles'),
    ])
  })

  it('keeps what comes before a gzip breaks off, and says where', async () => {
    const words = await read(gzipSync(MANY).subarray(0, -500))
    expect(words.length).toBeGreaterThan(3000)
    expect(words.filter((word) => !/: [AB]$/.test(word))).toEqual([
      expect.stringContaining(
        `line ${words.length} and the rest were not read, as the file is cut`,
      ),
    ])
  })
})

it('refuses an oversized gzip file at once, and stops a pipe at the limit', async () => {
  const limits = { unpacked: 2 ** 18 }
  const over = expect.stringContaining('over the limit of 0.25 MiB unpacked')
  expect(await ofFile(gzipSync(MANY), limits)).toEqual([over])
  expect((await ofPipe(gzipSync(MANY), limits)).at(-1)).toEqual(over)
})

it('gives entries or a refusal for any damage', async () => {
  const samples = [gzipSync(`${A}\n${B}`), PAIR, workbookOf({ S: [[A]] }), PNG]
  const damage = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 3 })
  const property = fc.asyncProperty(
    fc.constantFrom(...samples),
    damage,
    async (sample, changes) => {
      const bytes = Buffer.from(sample)
      for (const [at, byte] of changes) bytes[at % bytes.length] = byte
      expect(await ofPipe(bytes)).not.toEqual([])
    },
  )
  await fc.assert(property, { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 100) })
}, 0)

describe('a packed collection', () => {
  it.each([
    ['gzip', gzipSync(MANY)],
    ['zip', zipOf({ 'many.txt': MANY })],
  ])('gives any rows of a %s, and leaves nothing in the temporary folder', async (_, bytes) => {
    const [path, temporary] = [saved(bytes), scratchFolder()]
    vi.stubEnv('TMPDIR', temporary)
    onTestFinished(() => void vi.unstubAllEnvs())
    const collection = await Collection.ofFile(path)
    await collection.until()
    const indexes = [5999, 0, 255, 256, 3001]
    const expected = readText(MANY)
    expect(await collection.rowsAt(indexes)).toMatchObject(
      indexes.map((index) => ({ index, entry: expected[index] })),
    )
    expect(readdirSync(temporary)).toEqual([])
    writeFileSync(path, A)
    await expect(collection.rows(0, 1)).rejects.toThrow('has changed since it was opened')
    collection.close()
  })

  it('labels rows by the files in a zip, and by the zip too among other files', async () => {
    const path = saved(PAIR, 'pair.zip')
    const labelsOf = async (collection: Collection) => {
      await collection.until()
      return (await collection.rows(0, 9)).map(({ label }) => label)
    }
    const labels = ['a.txt #1', 'a.txt #2', 'b.txt']
    expect(await labelsOf(await Collection.ofFile(path))).toEqual(labels)
    expect(await labelsOf(Collection.ofFiles('both', [saved(gzipSync(A), 'a.gz'), path]))).toEqual([
      'a.gz',
      ...labels.map((label) => `pair.zip/${label}`),
    ])
  })
})
