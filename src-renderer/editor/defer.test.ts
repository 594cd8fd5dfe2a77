import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { deferUntil } from './defer'

const page = new EventTarget()
beforeEach(() => {
  vi.useFakeTimers()
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page))
})
afterEach(() => {
  vi.useRealTimers()
  vi.unstubAllGlobals()
})

const TRIGGERS = {
  'its answers': (answer) => answer(),
  'a key': () => page.dispatchEvent(new Event('keydown')),
  'a click': () => page.dispatchEvent(new Event('pointerdown')),
  'the time limit': () => vi.runAllTimers(),
} satisfies Record<string, (answer: () => void) => unknown>

it.each(Object.entries(TRIGGERS))('a deferred change is made, once, on %s', async (_, trigger) => {
  const change = vi.fn()
  let answer = () => {}
  deferUntil(new Promise<void>((resolve) => (answer = resolve)), change)
  await vi.advanceTimersByTimeAsync(1)
  expect(change).not.toHaveBeenCalled()

  trigger(answer)
  await Promise.resolve()
  expect(change).toHaveBeenCalledOnce()

  for (const again of Object.values(TRIGGERS)) again(answer)
  await Promise.resolve()
  expect(change).toHaveBeenCalledOnce()
})
