import { messageOf } from '../../src-shared/text'

/** The answer to the latest of a series of questions. An earlier one's answer never lands. */
export class Answer<T> {
  value: T | undefined = $state.raw()
  state: 'idle' | 'working' | 'done' | 'cancelled' | 'failed' = $state('idle')
  error = $state('')
  private asking: AbortController | undefined

  /** `keep` leaves the last value up meanwhile, where blanking it would only flicker. */
  ask(question: (signal: AbortSignal) => Promise<T>, { keep = false } = {}): void {
    this.asking?.abort()
    const { signal } = (this.asking = new AbortController())
    if (!keep) this.value = undefined
    this.state = 'working'
    question(signal).then(
      (value) => {
        if (signal.aborted) return
        this.value = value
        this.state = 'done'
      },
      (error: unknown) => {
        if (signal.aborted) return
        this.value = undefined
        this.error = messageOf(error)
        this.state = 'failed'
      },
    )
  }

  cancel(): void {
    if (this.state !== 'working') return
    this.asking?.abort()
    this.value = undefined
    this.state = 'cancelled'
  }

  clear(): void {
    this.asking?.abort()
    this.value = undefined
    this.state = 'idle'
  }
}
