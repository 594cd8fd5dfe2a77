import { availableParallelism } from 'node:os'
import { lossWarning, WRITERS } from '../../src-shared/formats/write'
import { describeFault, FileFault } from '../library/reading/scan'
import type { Input } from './input'
import { OrderedPool } from './ordered-pool'
import type { InputItem, ItemAnswer, Request } from './request'
import { clearProgress, print, showProgress, warn } from './terminal'
import { failure } from './unanswered'

/** Whether an item takes milliseconds or more, and so is worth a thread. */
function isSlow(request: Request, item: InputItem): boolean {
  if ('wanted' in item) return true
  return request.command === 'convert'
    ? Boolean(request.ratings)
    : /steps|rate|check/.test(request.command)
}

/** Steps make so much garbage that even one job gains from a thread, whose heap can be set. */
const needsHeap = (request: Request, item: InputItem): boolean =>
  request.command === 'steps' || 'wanted' in item

/** A short run shares out items one by one. A long one would lose more by so many messages. */
const slowTaskLength = (count: number): number => Math.min(1 + Math.floor(count / 200), 16)

/** Answers every item of the input in order, and sets the exit status. */
export async function run(input: Input, request: Request, jobs?: number): Promise<void> {
  const printer = new Printer(input.name, request)
  let pool: OrderedPool | undefined
  let start = 0
  let fault: unknown
  try {
    for await (const { items, total } of input.batches) {
      printer.total = total
      const slow = isSlow(request, items[0])
      const threads = jobs ?? (slow ? availableParallelism() : 1)
      pool ??= new OrderedPool(
        threads,
        slow && (threads > 1 || needsHeap(request, items[0])),
        (answers) => printer.add(answers),
      )
      const length = slow ? slowTaskLength(total ?? start) : items.length
      for (let from = 0; from < items.length; from += length) {
        const part = items.slice(from, from + length)
        await pool.add({ request, start, items: part }, start === 0 && items.length === 1)
        start += part.length
      }
    }
  } catch (error) {
    fault = error
  }
  await pool?.finish()
  await printer.finish()
  if (!fault) return
  const message = describeFault(input.name, fault)
  process.exitCode = 1
  warn(message)
  if (fault instanceof FileFault) await print(failure(request, start, 1, message).text)
}

/** Prints answers, between a converted file's head and tail, and keeps count of what went wrong. */
class Printer {
  total?: number
  private done = 0
  private readonly losses = new Map<string, number>()
  private readonly head: string = ''
  private readonly tail: string = ''

  constructor(
    private readonly name: string,
    request: Request,
  ) {
    if (request.command !== 'convert') return
    const { head, tail = '' } = WRITERS[request.to]
    this.head = head?.(request.ratings ?? false) ?? ''
    this.tail = tail
  }

  async add(answers: readonly ItemAnswer[]): Promise<void> {
    let pending = this.done === 0 ? this.head : ''
    for (const { text, problem, isProblemUnsaid = !text, warning, losses = [] } of answers) {
      pending += text
      for (const loss of losses) this.losses.set(loss, (this.losses.get(loss) ?? 0) + 1)
      if (problem) process.exitCode = 1
      for (const message of [warning, isProblemUnsaid && problem]) {
        if (!message) continue
        await print(pending)
        pending = ''
        warn(`${this.name}: ${message}`)
      }
    }
    await print(pending)
    showProgress((this.done += answers.length), this.total)
  }

  async finish(): Promise<void> {
    clearProgress()
    if (this.done > 0) await print(this.tail)
    const warning = lossWarning(this.losses)
    if (warning) warn(warning)
  }
}
