import type { TechniqueId } from '../../src-shared/model/technique'
import { settings } from './settings.svelte'
import { workspace } from './workspace.svelte'

/** The reader's place in the guide, which outlives a visit to another view. */
class Guide {
  technique: TechniqueId = $state('hidden-single')
  isPractising = $state(false)
  /** Counts the positions seen, so that practice never starts on the example just shown. */
  turn = $state(0)

  open(technique: TechniqueId): void {
    this.technique = technique
    this.isPractising = false
    this.turn = 0
  }

  practise(): void {
    this.isPractising = true
    this.turn++
    settings.showSide = true
  }
}

export const guide: Guide = new Guide()

/** Shows a technique's lesson. The open puzzle stays as it is. */
export function openGuide(technique: TechniqueId): void {
  guide.open(technique)
  workspace.view = 'learn'
  settings.showSide = true
}
