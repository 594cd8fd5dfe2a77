import { fileTypeOf } from '../../picture/kind'
import { encodingOf } from './encoding'
import { FileFault } from './scan'

/** A file that Ergo Sudoku does not take for a collection, so that in a zip it is no error. */
export class UnrelatedFile extends FileFault {}

/** How much of a file's start tells its kind. */
export const SAMPLE_BYTES = 4100

const COPY_OUT = 'copy the puzzles out of it as text, and paste them or save them as a text file'
const AS_XLSX = 'save it as .xlsx or CSV, and open that'
const UNPACK = 'unpack it, and open what it holds'
const AS_JPEG = 'export it as JPEG or PNG, or take a screenshot of it, and open that'
const ON_IPHONE = 'An iPhone takes JPEGs with Settings > Camera > Formats > Most Compatible'

/** What to say of a file, by the extension that is usual for its content. */
const KINDS: Partial<Record<string, string>> = {
  hsol: 'a HoDoKu save (.hsol), which only HoDoKu reads: there, choose Edit > Copy Library Format and paste it here, or File > Save Puzzle As and a .txt format',
  docx: `a Word document: ${COPY_OUT}`,
  pptx: `a PowerPoint presentation: ${COPY_OUT}`,
  odt: `an OpenDocument text: ${COPY_OUT}`,
  odp: `an OpenDocument presentation: ${COPY_OUT}`,
  odg: `an OpenDocument drawing: ${COPY_OUT}`,
  rtf: `a rich text (RTF) document: ${COPY_OUT}`,
  epub: `an EPUB book: ${COPY_OUT}`,
  ods: `an OpenDocument spreadsheet: ${AS_XLSX}`,
  xlsb: `a binary Excel workbook (.xlsb): ${AS_XLSX}`,
  iwork: 'a Numbers or Pages document: export it as .xlsx, CSV or plain text, and open that',
  cfb: 'an old Excel or Word file (.xls, .doc), or one with a password: save it as .xlsx with no password, or as CSV or plain text',
  tar: `a tar archive: ${UNPACK}`,
  '7z': `a 7z archive: ${UNPACK}`,
  rar: `a RAR archive: ${UNPACK}`,
  cab: `a cabinet archive: ${UNPACK}`,
  xz: `packed with xz: ${UNPACK}`,
  bz2: `packed with bzip2: ${UNPACK}`,
  zst: `packed with Zstandard: ${UNPACK}`,
  lz: `packed with lzip: ${UNPACK}`,
  lz4: `packed with LZ4: ${UNPACK}`,
  Z: `packed with compress: ${UNPACK}`,
  sqlite: 'an SQLite database: export its table of puzzles as CSV, and open that',
  parquet: 'a Parquet table: export it as CSV, and open that',
  arrow: 'an Arrow table: export it as CSV, and open that',
}

/** Those that come with a collection more often than they hold one. */
const DOCUMENTS = new Set(['docx', 'odt', 'rtf'])

export const refusalOfKind = (kind: string): FileFault =>
  new (DOCUMENTS.has(kind) ? UnrelatedFile : FileFault)(`seems to be ${KINDS[kind]}`)

/** Whether a file that starts so may be other than plain text. PDF and RTF can start as text does. */
export function mayBeForeign(start: Buffer): boolean {
  const encoding = encodingOf(start)
  if (!encoding || /^(%PDF-|\{\\rtf)/.test(start.toString('latin1', 0, 5))) return true
  return encoding === 'utf-8' && start.subarray(0, SAMPLE_BYTES).includes(0)
}

/** Says what a file that starts so is, and what to do with it. Undefined if it is text after all. */
export async function refusalOfForeign(start: Buffer): Promise<FileFault | undefined> {
  const type = await fileTypeOf(start.subarray(0, SAMPLE_BYTES))
  if (type && KINDS[type.ext]) return refusalOfKind(type.ext)
  if (type?.mime.startsWith('image/')) {
    const kind = type.ext === 'tif' ? 'TIFF' : type.ext.toUpperCase()
    const advice = kind === 'HEIC' ? `${AS_JPEG}. ${ON_IPHONE}` : AS_JPEG
    return new UnrelatedFile(
      `seems to be a picture of a kind that is not read (${kind}): ${advice}`,
    )
  }
  if (encodingOf(start)) return undefined
  const seems = type ? `, it seems of the type .${type.ext},` : ','
  return new UnrelatedFile(
    `is a binary file${seems} not text with puzzles in it: export them as text from the program that made it`,
  )
}
