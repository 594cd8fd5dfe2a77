import { createReadStream } from 'node:fs'
import { stat } from 'node:fs/promises'
import type { GenerationOptions } from '../../src-shared/model/generation'
import { bytesOfFile } from '../library/reading/bytes'
import { entriesOf } from '../library/reading/unpack'
import { seedAt } from '../workers/seeds'
import type { InputItem } from './request'
import { warn } from './terminal'

interface InputBatch {
  readonly items: readonly InputItem[]
  /** How many items there seem to be in all. */
  readonly total?: number
}

export interface Input {
  /** For messages. */
  readonly name: string
  readonly batches: AsyncIterable<InputBatch> | Iterable<InputBatch>
}

export function fileInput(file: string): Input {
  const name = file === '-' ? 'standard input' : file
  async function* batches(): AsyncGenerator<InputBatch> {
    const bytes = file !== '-' && (await stat(file)).isFile() ? await bytesOfFile(file) : undefined
    const input = bytes ?? (file === '-' ? process.stdin : createReadStream(file))
    let total: number | undefined
    for await (const { entries, next, isPacked, isAside } of entriesOf(input)) {
      if (isAside) {
        for (const entry of entries)
          if ('error' in entry) warn(`${name}: passed over: ${entry.error}`)
        continue
      }
      const byteLength = (!isPacked && bytes?.length) || 0
      if (next?.offset) total = (next.index * byteLength) / next.offset
      yield { items: entries, total: total ?? (byteLength > 0 ? entries.length : undefined) }
    }
  }
  return { name, batches: batches() }
}

export function generatedInput(
  count: number,
  seed: string,
  options: Omit<GenerationOptions, 'seed'>,
): Input {
  const itemAt = (index: number): InputItem => ({
    line: index + 1,
    wanted: { ...options, seed: seedAt(seed, index) },
  })
  function* batches(): Generator<InputBatch> {
    for (let from = 0; from < count; from += 100) {
      const length = Math.min(100, count - from)
      yield { items: Array.from({ length }, (_, offset) => itemAt(from + offset)), total: count }
    }
  }
  return { name: 'generate', batches: batches() }
}
