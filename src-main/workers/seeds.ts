import { createHash } from 'node:crypto'

/** Each puzzle of a run has a seed of its own, so that runs with neighbouring seeds share no puzzle. */
export const seedAt = (seed: string, index: number): number =>
  createHash('sha256').update(`${seed}:${index}`).digest().readUInt32BE()
