import { type CodeFormat, lacksRule, quoted, refusal } from '../format'
import { variantNamed } from '../json/variant-names'

/** Interactive Sudoku Solver's `.Type~argument` strings. They are not read, but their rules are named. */
export const issString: CodeFormat = {
  pattern: /(?<!\S)\.(?:[A-Z][A-Za-z]+\.){0,20}(?:[A-Z][A-Za-z]+)?~\S+/,
  decode([text]) {
    const types = text.match(/(?<=\.)[A-Z][A-Za-z]+(?=[.~]|$)/g) ?? []
    const lacking = types.flatMap((type) => {
      const variant = variantNamed(type)
      return type === 'Shape' || variant?.written ? [] : (variant?.name ?? quoted(type))
    })
    if (lacking.length > 0) return lacksRule(...lacking)
    const rules = types.length > 0 ? `, with ${[...new Set(types)].slice(0, 4).join(' and ')},` : ''
    return refusal(`it is an Interactive Sudoku Solver string${rules} and those are not read`)
  },
}
