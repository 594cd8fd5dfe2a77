import { InvalidArgumentError } from 'commander'
import { CATALOGUE } from '../../src-shared/analysis/catalogue'
import { defaultBox, shapeFault, sizeFault, type BoxShape } from '../../src-shared/model/geometry'
import type { TechniqueId } from '../../src-shared/model/technique'
import { variantNameFault } from '../../src-shared/model/variants'
import { capitalised } from '../../src-shared/model/notation'

export function wholeNumber(text: string): number {
  if (/^[1-9]\d{0,14}$/.test(text)) return Number(text)
  throw new InvalidArgumentError('It must be a whole number from 1 up.')
}

/** `2`, `1-3`, or `2-` for two or more. */
export function keyStepBounds(text: string): { minKeySteps: number; maxKeySteps?: number } {
  const [, least, dash, most] = /^(\d{1,9})(-(\d{1,9})?)?$/.exec(text) ?? []
  if (!least) throw new InvalidArgumentError('It must be a count or a range, such as 2, 1-3 or 2-.')
  const minKeySteps = Number(least)
  return { minKeySteps, maxKeySteps: most ? Number(most) : dash ? undefined : minKeySteps }
}

/** More threads than this only use up memory. */
const MOST_JOBS = 64

export const jobCount = (text: string): number => Math.min(wholeNumber(text), MOST_JOBS)

/** The longest that a timer can wait: nearly 25 days. */
const MOST_SECONDS = 2_147_483

export function seconds(text: string): number {
  if (/^\d*\.?\d+$/.test(text) && Number(text) > 0) return Math.min(Number(text), MOST_SECONDS)
  throw new InvalidArgumentError('It must be a number of seconds above 0, such as 10 or 0.5.')
}

export function techniqueId(text: string): TechniqueId {
  if (CATALOGUE.some(({ id }) => id === text)) return text
  throw new InvalidArgumentError(
    `There is no technique "${text}". "ergo-sudoku techniques" lists them.`,
  )
}

export const techniqueIds = (text: string, earlier: readonly TechniqueId[] = []): TechniqueId[] => [
  ...earlier,
  ...text.split(',').map((id) => techniqueId(id.trim())),
]

/** A prime size has no boxes, so its shape is one row, which only a jigsaw accepts. */
export function boxOfSize(text: string): BoxShape {
  const size = wholeNumber(text)
  if (!sizeFault(size)) return defaultBox(size) ?? [1, size]
  throw new InvalidArgumentError(`There is no such grid: ${shapeFault(size, [1, size])}.`)
}

/** Killer is a flag of its own too, but people will look for it among the rules. */
export const KILLER = 'killer'

export const ruleNames = (text: string, earlier: readonly string[] = []): string[] => [
  ...earlier,
  ...text.split(',').map((each) => {
    const name = each.trim().toLowerCase()
    const fault = name === KILLER ? undefined : variantNameFault(name)
    if (fault) throw new InvalidArgumentError(`${capitalised(fault)}.`)
    return name
  }),
]
