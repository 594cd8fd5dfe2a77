import type { RankZeroPattern } from '../../../model/patterns/rank-zero'
import type { Explainers } from '../../scene'
import { explainFireworks } from './fireworks'
import { explainMsls, explainSkLoop } from './locked-sets'
import { explainMultiFish } from './multi-fish'

export const rankZeroExplainers: Explainers<RankZeroPattern> = {
  msls: explainMsls,
  'sk-loop': explainSkLoop,
  'multi-fish': explainMultiFish,
  fireworks: explainFireworks,
}
