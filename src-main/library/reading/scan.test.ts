import fc from 'fast-check'
import { expect, it } from 'vitest'
import { readText } from '../../../src-shared/formats/read'
import type { Entry } from '../../../src-shared/model/entry'
import { sampleLines } from '../../../src-shared/testing/texts'
import { FileFault, scan, type ScanOptions } from './scan'

const [LINE] = sampleLines([3, 3], 1)
const TEXT = `${LINE} # “Café” €\r\n\r${LINE}\n\r\n${LINE.slice(1)}\r${LINE}`

async function entriesOf(chunks: Iterable<Buffer>, options?: ScanOptions): Promise<Entry[]> {
  const stream = (async function* () {
    yield* chunks
  })()
  const all: Entry[] = []
  for await (const { entries } of scan(stream, options)) all.push(...entries)
  return all
}

function* cut(bytes: Buffer, length: number): Generator<Buffer> {
  for (let at = 0; at < bytes.length; at += length) yield bytes.subarray(at, at + length)
}

it.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark', Buffer.from(`\uFEFF${TEXT}`)],
  ['UTF-16LE', Buffer.from(`\uFEFF${TEXT}`, 'utf16le')],
  ['UTF-16LE without a mark', Buffer.from(TEXT, 'utf16le')],
  ['UTF-16BE', Buffer.from(`\uFEFF${TEXT}`, 'utf16le').swap16()],
  ['UTF-16BE without a mark', Buffer.from(TEXT, 'utf16le').swap16()],
  ['Windows-1252', Buffer.from(`${TEXT.replace('“Café” €', '\x93Café\x94 \x80')}\x1a`, 'latin1')],
])('reads %s, however it is cut', async (_, bytes) => {
  for (const length of [1, 3, 97, 1000])
    expect(await entriesOf(cut(bytes, length))).toEqual(readText(TEXT))
})

it('reads a file joined from UTF-8 and Windows-1252, however late its first accent', async () => {
  const start = `${LINE}\n`.repeat(1000)
  const bytes = Buffer.concat([
    Buffer.from(`${start}\uFEFF${LINE} # Zoë\n`),
    Buffer.from(`${LINE} # \x93Café\x94\n`, 'latin1'),
  ])
  expect((await entriesOf(cut(bytes, 4096))).slice(1000)).toMatchObject([
    { puzzle: { title: 'Zoë' } },
    { puzzle: { title: '“Café”' } },
  ])
})

it('gives up on an endless line, and keeps what came before', async () => {
  function* endless(start: string): Generator<Buffer> {
    yield Buffer.from(start)
    for (const chunk = Buffer.alloc(1 << 20, '1'); ;) yield chunk
  }
  await expect(entriesOf(endless(''))).rejects.toThrow('longer than the limit of 16 MiB')
  expect(await entriesOf(endless(`${LINE}\n`))).toMatchObject([
    { line: 1 },
    { error: expect.stringContaining('line 2 is longer') },
  ])
})

it('stops at the limit of puzzles, and refuses at once a file that is far past it', async () => {
  const bytes = Buffer.from(`${LINE}\n`.repeat(1000))
  const read = (mostEntries: number) =>
    entriesOf([bytes], { mostEntries, byteLength: bytes.length })
  expect((await read(1000)).at(-1)).toHaveProperty('puzzle')
  expect((await read(990)).slice(990)).toEqual([
    { line: 991, error: expect.stringContaining('past the limit of 990') },
  ])
  await expect(read(500)).rejects.toThrow('over the limit of 500 puzzles')
})

it('gives entries or a refusal for any bytes', async () => {
  const part = fc.oneof(
    fc.uint8Array({ maxLength: 5 }),
    fc.constantFrom(TEXT, '\n', '\uFEFF').map((text) => Buffer.from(text)),
  )
  const property = fc.asyncProperty(
    fc.array(part),
    fc.integer({ min: 1, max: 300 }),
    async (parts, length) => {
      const result = await entriesOf(cut(Buffer.concat(parts), length)).catch((error) => error)
      expect(result instanceof FileFault || result.length > 0).toBe(true)
    },
  )
  await fc.assert(property, { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 100) })
}, 0)
