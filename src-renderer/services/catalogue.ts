import type { TechniqueId, TechniqueInfo } from '../../src-shared/model/technique'
import { call } from './ipc'

const known = new Map<TechniqueId, TechniqueInfo>()

/** Awaited once, before anything is drawn. */
export async function loadCatalogue(): Promise<void> {
  for (const info of await call('techniques')) known.set(info.id, info)
}

/** Those that a step can use, in teaching order. */
export const allTechniques = (): TechniqueInfo[] =>
  [...known.values()].filter(({ isRatingOnly, isImplied }) => !isRatingOnly && !isImplied)

export const techniqueInfo = (id: TechniqueId): TechniqueInfo | undefined => known.get(id)

export const techniqueName = (id: TechniqueId): string => known.get(id)?.name ?? id
