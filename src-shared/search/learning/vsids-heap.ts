const GROWTH = 1 / 0.95

/** The VSIDS heuristic: variables in a binary heap, with those most involved in recent conflicts on top. */
export class VsidsHeap {
  private readonly activity: Float64Array
  private readonly heap: Int32Array
  /** Each variable's place in the heap, or -1. */
  private readonly places: Int32Array
  private length: number
  private increment = 1

  constructor(count: number) {
    this.activity = new Float64Array(count)
    this.heap = Int32Array.from({ length: count }, (_, variable) => variable)
    this.places = this.heap.slice()
    this.length = count
  }

  bump(variable: number): void {
    this.activity[variable] += this.increment
    if (this.places[variable] >= 0) this.raise(variable, this.places[variable])
  }

  /** Makes later bumps count for more than earlier ones. */
  decay(): void {
    this.increment *= GROWTH
    if (this.increment < 1e100) return
    for (let variable = 0; variable < this.activity.length; variable++)
      this.activity[variable] /= 1e100
    this.increment /= 1e100
  }

  restore(variable: number): void {
    if (this.places[variable] < 0) this.raise(variable, this.length++)
  }

  /** Takes the top variable, or -1 if there is none. */
  pop(): number {
    if (this.length === 0) return -1
    const { heap, places, activity } = this
    const top = heap[0]
    const last = heap[--this.length]
    let at = 0
    for (let child = 1; child < this.length; child = 2 * at + 1) {
      if (child + 1 < this.length && activity[heap[child + 1]] > activity[heap[child]]) child++
      if (activity[heap[child]] <= activity[last]) break
      places[(heap[at] = heap[child])] = at
      at = child
    }
    places[(heap[at] = last)] = at
    places[top] = -1
    return top
  }

  private raise(variable: number, from: number): void {
    const { heap, places, activity } = this
    let at = from
    while (at > 0 && activity[heap[(at - 1) >> 1]] < activity[variable]) {
      places[(heap[at] = heap[(at - 1) >> 1])] = at
      at = (at - 1) >> 1
    }
    places[(heap[at] = variable)] = at
  }
}
