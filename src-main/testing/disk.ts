import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'

/** An empty folder that goes when the test ends. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'ergo-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  return folder
}

export const canLimitFiles: boolean = process.platform === 'linux'

/** Makes this process's writes fall short, as a full disk does, until the returned function is called. */
export function limitFileSize(bytes: number): () => void {
  const limit = (to: number | string): void =>
    void execFileSync('prlimit', [`--pid=${process.pid}`, `--fsize=${to}:`])
  limit(bytes)
  onTestFinished(() => limit('unlimited'))
  return () => limit('unlimited')
}
