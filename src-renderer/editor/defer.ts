/** Half a frame: too short to notice, and enough for the engine's quick answers. */
const LONGEST_WAIT_MS = 8

/**
 * Defers a change until its answers are in, so that one frame paints both. Painted at once, it
 * would use up the frame and leave them waiting for the next. Further input ends the wait.
 */
export function deferUntil(answers: Promise<unknown>, change: () => void): void {
  const waiting = new AbortController()
  const run = (): void => {
    if (waiting.signal.aborted) return
    waiting.abort()
    change()
  }
  for (const input of ['keydown', 'pointerdown'])
    addEventListener(input, run, { capture: true, signal: waiting.signal })
  setTimeout(run, LONGEST_WAIT_MS)
  void answers.then(run)
}
