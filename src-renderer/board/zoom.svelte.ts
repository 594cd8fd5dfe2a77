import { workspace } from '../services/workspace.svelte'

const LEVELS = [1, 1.5, 2, 3, 4]

/** How many times larger the board is than the room it has. */
class Zoom {
  level = $state(0)
  readonly factor: number = $derived(LEVELS[this.level])
  readonly isGreatest: boolean = $derived(this.level === LEVELS.length - 1)

  constructor() {
    workspace.onOpen(() => (this.level = 0))
  }

  change(by: number): void {
    this.level = Math.max(0, Math.min(LEVELS.length - 1, this.level + by))
  }
}

export const zoom: Zoom = new Zoom()
