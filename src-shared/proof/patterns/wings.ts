import type { WingPattern } from '../../model/patterns/wings'
import type { Candidate, Cell } from '../../model/vocabulary'
import type { PatternChecks } from './account'

export const wingChecks: PatternChecks<WingPattern> = {
  'pivot-wing'({ pivot, pincers, digit }, account) {
    const links = pincers.map((pincer) => {
      const [link = digit] = account.digitsIn([pincer]).filter((each) => each !== digit)
      account.holdOnly([pincer], [digit, link])
      account.exclude(account.candidates([pivot], link), [[pincer, link]])
      return link
    })
    account.holdOnly([pivot], account.position.has(pivot, digit) ? [...links, digit] : links)
    account.digitIn(account.placesAmong([pivot, ...pincers], digit))
  },

  'w-wing'({ pincers, digit, linkDigit, link }, account) {
    account.conjugates(link, linkDigit).forEach((end, index) => {
      account.holdOnly([pincers[index]], [digit, linkDigit])
      account.exclude([end], [[pincers[index], linkDigit]])
    })
    account.digitIn(account.candidates(pincers, digit))
  },

  'wxyz-wing'({ cells, digit }, account) {
    const digits = account.digitsIn(cells)
    account.require(digits.length === cells.length)
    for (const other of digits.filter((each) => each !== digit)) {
      account.seeEachOther(account.placesAmong(cells, other).map(([cell]) => cell))
    }
    account.digitIn(account.placesAmong(cells, digit))
  },

  'remote-pairs'({ cells }, account) {
    const pair = account.digitsIn(cells)
    account.require(pair.length === 2)
    cells.forEach((cell, index) => {
      account.holdOnly([cell], pair)
      if (index > 0) account.see([cell], [cells[index - 1]])
    })
    const { layout } = account.position
    const seenInEachHalf = ([victim]: Candidate): Cell[] =>
      [0, 1].flatMap(
        (half) => cells.find((cell, i) => i % 2 === half && layout.sees(cell, victim)) ?? [],
      )
    account.removes(
      (victim) => pair.includes(victim[1]) && seenInEachHalf(victim).length === 2,
      seenInEachHalf,
    )
  },
}
