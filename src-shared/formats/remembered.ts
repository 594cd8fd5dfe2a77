const MOST_KEPT = 512
const LONGEST_KEPT = 300

/**
 * A pure function of a line, with its recent answers kept. One format after another asks about
 * the same lines, and the frames of a file's grids are all alike.
 */
export function remembered<Answer>(work: (line: string) => Answer): (line: string) => Answer {
  let kept = new Map<string, { readonly answer: Answer }>()
  return (line) => {
    if (line.length > LONGEST_KEPT) return work(line)
    const known = kept.get(line)
    if (known) return known.answer
    const answer = work(line)
    if (kept.size === MOST_KEPT) kept = new Map()
    kept.set(line, { answer })
    return answer
  }
}
