/** Undo and redo, by snapshots of whatever is being changed. */
export class UndoHistory<Snapshot> {
  private past: readonly Snapshot[] = $state.raw([])
  private future: readonly Snapshot[] = $state.raw([])

  constructor(
    private readonly snapshot: () => Snapshot,
    private readonly restore: (snapshot: Snapshot) => void,
  ) {}

  get canUndo(): boolean {
    return this.past.length > 0
  }

  get canRedo(): boolean {
    return this.future.length > 0
  }

  /** Comes before each change. One that `amends` the last is undone together with it. */
  remember(amends = false): void {
    if (!amends) this.past = [...this.past, this.snapshot()]
    this.future = []
  }

  undo(): void {
    const last = this.past.at(-1)
    if (!last) return
    this.future = [...this.future, this.snapshot()]
    this.past = this.past.slice(0, -1)
    this.restore(last)
  }

  redo(): void {
    const next = this.future.at(-1)
    if (!next) return
    this.past = [...this.past, this.snapshot()]
    this.future = this.future.slice(0, -1)
    this.restore(next)
  }

  clear(): void {
    this.past = this.future = []
  }
}
