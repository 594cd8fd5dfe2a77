import type { Technique } from '../../technique'

export const exoticTechniques: readonly Technique[] = []
