import type { Technique } from '../../technique'
import { exocetTechniques } from './exocets'
import { fireworks } from './fireworks'
import { guardianTechniques } from './guardians'
import { msls } from './msls'
import { multiFish } from './multi-fish'
import { skLoop } from './sk-loop'

export const exoticTechniques: readonly Technique[] = [
  ...guardianTechniques,
  ...exocetTechniques,
  fireworks,
  skLoop,
  msls,
  multiFish,
]
