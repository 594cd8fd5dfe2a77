import type { OpenStep, Outlook } from '../../src-shared/model/path'
import { counted } from '../../src-shared/text'

export function outlookInWords({ finish, digits }: Outlook): string {
  if (finish) return `${finish} to the end`
  return `leads to ${digits > 0 ? counted(digits, 'digit') : 'no digit'}`
}

const finishRank = ({ finish }: Outlook): number => (finish === 'singles' ? 2 : finish ? 1 : 0)

/** The step that leads furthest comes first, and of two that lead as far, the easier. */
export function byOutlook(a: OpenStep, b: OpenStep): number {
  return (
    finishRank(b.outlook) - finishRank(a.outlook) ||
    b.outlook.digits - a.outlook.digits ||
    a.step.rating - b.step.rating ||
    b.outlook.candidates - a.outlook.candidates
  )
}
