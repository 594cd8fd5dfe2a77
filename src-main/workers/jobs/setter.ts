import type { SetterJobs } from '../../../src-shared/contract/setter'
import { fillPattern } from '../../../src-shared/setting/fill'
import { minimise } from '../../../src-shared/setting/minimise'
import { survey } from '../../../src-shared/setting/survey'

const FIRST_REPORT_MS = 100
const REPORT_MS = 250

/** Each report replaces the last, so the window needs only a few a second, and none of quick work. */
function* throttled<Report, Result>(work: Generator<Report, Result>): Generator<Report, Result> {
  for (let due = performance.now() + FIRST_REPORT_MS; ;) {
    const step = work.next()
    if (step.done) return step.value
    if (performance.now() < due) continue
    yield step.value
    due = performance.now() + REPORT_MS
  }
}

export const SETTER_HANDLERS: SetterJobs = {
  survey: (request) => throttled(survey(request)),
  minimise: (request) => throttled(minimise(request)),
  fillPattern: (request) => throttled(fillPattern(request)),
}
