import type { ExportFormat } from '../../src-shared/formats/write'
import type { Entry } from '../../src-shared/model/entry'
import type { GenerationOptions } from '../../src-shared/model/generation'
import type { PathKind } from '../../src-shared/model/path'
import type { TechniqueId } from '../../src-shared/model/technique'

export interface StepsRequest {
  readonly command: 'steps'
  readonly only?: readonly TechniqueId[]
  readonly path?: PathKind
  readonly all?: boolean
  /** With `all`, the most steps of each technique. */
  readonly limit?: number
  readonly verbose?: boolean
}

export interface CheckRequest {
  readonly command: 'check'
  readonly argument: string
  readonly afterBasics?: boolean
}

/** What to do with each puzzle. It is plain data, as it may be sent to a worker thread. */
export type Request = {
  readonly json?: boolean
  /** Seconds for each item. */
  readonly timeout?: number
} & (
  | { readonly command: 'validate' | 'rate' }
  | { readonly command: 'solve'; readonly limit?: number }
  | StepsRequest
  | CheckRequest
  | { readonly command: 'convert'; readonly to: ExportFormat; readonly ratings?: boolean }
)

/** An entry of the input, or a puzzle that has yet to be generated. */
export type InputItem = Entry | { readonly line: number; readonly wanted: GenerationOptions }

/** Items that follow each other, and go to one thread together. */
export interface BatchTask {
  readonly request: Request
  /** The index of the first item. */
  readonly start: number
  readonly items: readonly InputItem[]
}

export interface ItemAnswer {
  /** For standard output. */
  readonly text: string
  /** Why the item was unreadable, refused or given up. */
  readonly problem?: string
  /** Whether the text is silent on it, so that standard error must tell. An empty text always is. */
  readonly isProblemUnsaid?: boolean
  /** For standard error. It leaves the exit status alone. */
  readonly warning?: string
  /** What a conversion lost. */
  readonly losses?: readonly string[]
}
