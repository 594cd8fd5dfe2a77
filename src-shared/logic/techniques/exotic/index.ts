import type { Technique } from '../../technique'
import { exocetTechniques } from './exocets'
import { guardianTechniques } from './guardians'

export const exoticTechniques: readonly Technique[] = [...guardianTechniques, ...exocetTechniques]
