export interface Settings {
  /** How many times each piece of work is timed. */
  readonly repeats: number
  /** The most puzzles that a section on logic or on processes takes from a set. */
  readonly sample: number
  readonly peers: readonly Peer[]
  /** The built command line of a release, to run beside this one. */
  readonly release: string | undefined
  /** Seconds that qqwing takes on all of top1465, where it is installed. */
  readonly q: number | undefined
}

export const WORKS = ['search', 'killer-search', 'variant-search', 'rate', 'steps'] as const

/** Another program, as a shell command that reads one puzzle a line. */
export interface Peer {
  readonly name: string
  readonly work: (typeof WORKS)[number]
  readonly command: string
}

/** Yields the lines of its report, or prints them itself. Throws if an answer is wrong. */
export type Section = (settings: Settings) => Iterable<string> | Promise<void>

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b)
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2
}

export interface Timed<T> {
  readonly seconds: number
  readonly result: T
}

/** The median time of some work in seconds, by the clock, and what it last gave. */
export function timed<T>(repeats: number, work: () => T): Timed<T> {
  const runs = Array.from({ length: repeats }, () => {
    const started = performance.now()
    const result = work()
    return { seconds: (performance.now() - started) / 1000, result }
  })
  return { seconds: median(runs.map((run) => run.seconds)), result: runs[repeats - 1].result }
}

export function demand(holds: boolean, fault: string): void {
  if (!holds) throw new Error(fault)
}

export const figure = (value: number): string =>
  value.toLocaleString('en-GB', { maximumSignificantDigits: 3 })

export const line = (label: string, ...columns: string[]): string =>
  `  ${label.padEnd(40)}${columns.map((column) => column.padEnd(20)).join('')}`.trimEnd()

/** A ratio and its target, which it should reach. */
export const atLeast = (ratio: number, target?: number): string[] => [
  `ours ${figure(ratio)}x`,
  target === undefined ? '' : `target ${target}x: ${ratio >= target ? 'met' : 'MISSED'}`,
]

export const atMost = (value: number, target: number): string =>
  `target ${target}: ${value <= target ? 'met' : 'MISSED'}`

/** A time, also in units of Q, and the target that it should keep within. */
export function inQ(settings: Settings, label: string, seconds: number, target: number): string {
  const { q } = settings
  if (q === undefined) return line(label, `${figure(seconds)} s`, 'no qqwing', `target ${target} Q`)
  const verdict = seconds / q <= target ? 'met' : 'MISSED'
  return line(
    label,
    `${figure(seconds)} s`,
    `${figure(seconds / q)} Q`,
    `target ${target} Q: ${verdict}`,
  )
}
