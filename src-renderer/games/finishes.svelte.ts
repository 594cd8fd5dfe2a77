import { type Finish, withFinish } from '../../src-shared/play/statistics'
import { call } from '../services/ipc'
import { notices } from '../services/notices.svelte'

/** Every puzzle that has been solved, from which the statistics are drawn. */
class Finishes {
  all: readonly Finish[] = $state.raw([])

  async load(): Promise<void> {
    this.all = await call('listFinishes')
  }

  of(key: string): Finish | undefined {
    return this.all.find((finish) => finish.key === key)
  }

  add(finish: Finish): void {
    const all = withFinish(this.all, finish)
    if (all === this.all) return
    this.all = all
    call('saveFinish', finish).catch(notices.problem)
  }
}

export const finishes: Finishes = new Finishes()
