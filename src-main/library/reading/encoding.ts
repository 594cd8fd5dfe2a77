import { isUtf8 } from 'node:buffer'
// Some versions of Node's own decoder take Windows-1252 for Latin-1.
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js'

export type TextEncoding = 'utf-8' | 'utf-16le' | 'utf-16be'

/** Made once, as making one costs several times what a line does. */
const DECODERS = {
  'utf-8': new TextDecoder('utf-8'),
  'utf-16le': new TextDecoder('utf-16le'),
  'utf-16be': new TextDecoder('utf-16be'),
  'windows-1252': new TextDecoder('windows-1252'),
}

/** A line that is not valid UTF-8 is Windows-1252, as files are joined from both. */
export const decode = (line: Buffer, encoding: TextEncoding): string =>
  DECODERS[encoding === 'utf-8' && !isUtf8(line) ? 'windows-1252' : encoding].decode(line)

/**
 * The encoding of text that starts so, or undefined if it is not text. Detectors that are trained
 * on prose miss unmarked UTF-16 that is nearly all digits, so its zero bytes are counted.
 */
export function encodingOf(start: Buffer): TextEncoding | undefined {
  const sample = start.subarray(0, 4096)
  const hasZerosAt = (parity: number): boolean =>
    sample.filter((byte, index) => byte === 0 && index % 2 === parity).length > sample.length * 0.3
  const encoding =
    getBOMEncoding(sample) ?? (hasZerosAt(1) ? 'utf-16le' : hasZerosAt(0) ? 'utf-16be' : 'utf-8')
  const text = decode(sample, encoding)
  const controls = text.match(/[^\P{Cc}\s\u0080-\u009f]/gu)?.length ?? 0
  return controls > 2 && controls > text.length / 50 ? undefined : encoding
}
