import type { MakeJobs } from '../../../src-shared/contract/make'
import { generationCaution } from '../../../src-shared/generate/caution'
import { generationFault } from '../../../src-shared/generate/fault'
import { generateNeeding } from '../../../src-shared/generate/needing'
import { seedAt } from '../seeds'

export const MAKE_HANDLERS: MakeJobs = {
  recipeProspect: (recipe) => ({
    fault: generationFault({ ...recipe, seed: 0 }),
    caution: generationCaution(recipe),
  }),
  *generate({ recipe, seed, count }) {
    const fault = generationFault({ ...recipe, seed: 0 })
    if (fault) throw new Error(`No puzzle can be made: ${fault}.`)
    for (let i = 0; i < count; i++)
      yield generateNeeding({ ...recipe, seed: seedAt(seed, i) }) ?? null
  },
}
