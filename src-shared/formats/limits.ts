const MIB = 1024 * 1024

/** What keeps reading within bounded time and memory, whatever the input. */
export const LIMITS = {
  /** Entries in one file. */
  puzzles: 10_000_000,
  /** Bytes that a .gz or a zip unpacks to, all its layers together. */
  unpacked: 2048 * MIB,
  /** Files and folders in a zip. */
  zipEntries: 10_000,
  /** How often a file may be packed: a workbook in a zip in a .gz is three times. */
  layers: 3,
  /** Bytes that a workbook unpacks to. It is read whole. */
  workbook: 64 * MIB,
  /** Bytes in a picture or a PDF. It is read whole. */
  picture: 128 * MIB,
  /** Pixels in a picture. Phones' cameras of "50" and "64" megapixels are within it. */
  pixels: 65_000_000,
  /** Pages in a PDF. */
  pages: 1000,
  /** Bytes of memory in which a PDF is held and drawn. */
  pdfMemory: 768 * MIB,
  /** Seconds for one picture or page, which takes a few at the most. It only ends a hang. */
  pictureSeconds: 120,
  /** Bytes in one line. */
  line: 16 * MIB,
  /** Characters in a line that is neither XML nor JSON. A 25x25 sukaku has 15,625. */
  plainLine: 20_000,
  /** Characters in one JSON value. A list of puzzles is read an item at a time. */
  json: 4 * MIB,
  /** Characters in one XML tag. A document is read a tag at a time. */
  xml: MIB / 4,
  /** Characters in one saved game of KSudoku or Solo. */
  save: 4 * MIB,
  /** Brackets open at once in JSON, or elements in a saved game. */
  depth: 100,
  /** Characters in a packed link. It can unpack to about an eighth of its length squared. */
  packedLink: 16_000,
  unpackedLink: MIB,
} as const

/** `4 MiB`. */
export const inMib = (limit: number): string => `${limit / MIB} MiB`
