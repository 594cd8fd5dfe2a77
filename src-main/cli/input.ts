import { createReadStream } from 'node:fs'
import { stat } from 'node:fs/promises'
import type { GenerationOptions } from '../../src-shared/model/generation'
import { scan } from '../library/reading/scan'
import { seedAt } from '../workers/seeds'
import type { InputItem } from './request'

export interface InputBatch {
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
  async function* batches(): AsyncGenerator<InputBatch> {
    const byteLength = file === '-' ? 0 : (await stat(file)).size
    const chunks = file === '-' ? process.stdin : createReadStream(file)
    let total: number | undefined
    for await (const { entries, next } of scan(chunks, { byteLength })) {
      if (next?.offset) total = (next.index * byteLength) / next.offset
      yield { items: entries, total: total ?? (byteLength > 0 ? entries.length : undefined) }
    }
  }
  return { name: file === '-' ? 'standard input' : file, batches: batches() }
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
