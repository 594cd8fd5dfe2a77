// Reads printed notation as a forum's reader would, from the text and the position alone, and
// throws at the first link, mark or conclusion that does not hold.
import { excludes, isSame } from '../model/candidate'
import { digitsOf } from '../model/mask'
import type { Position } from '../model/position'
import type { Conclusions } from '../model/step'
import type { Candidate, Cell, Digit } from '../model/vocabulary'

/** What a true node says: one of some candidates holds, some digits all lie in some cells, or a result. */
interface Statement {
  readonly any?: readonly Candidate[]
  readonly locked?: { readonly digits: readonly Digit[]; readonly cells: readonly Cell[] }
  readonly result?: Conclusions
}

interface ReadNode extends Statement {
  readonly any: readonly Candidate[]
  /** Options that its marks rule out, which has been tested. */
  readonly gone: readonly Candidate[]
  readonly mark?: string
}

type Marks = Map<string, Statement>

const MARK = '[*^#@%&$~]+'
const INDENT = '    '

function demand(isTrue: unknown, what: string): asserts isTrue {
  if (!isTrue) throw new Error(`Does not hold: ${what}`)
}

const among = (all: readonly Candidate[], one: Candidate): boolean =>
  all.some((each) => isSame(each, one))

export function checkNotation(notation: string, position: Position): void {
  const [argument, conclusions, ...more] = notation.split(' => ')
  demand(conclusions && more.length === 0, 'one conclusion, at the end')
  const reader = new Reader(position)
  reader.proof(argument.split('\n'), reader.conclusions(conclusions), new Map())
}

class Reader {
  /** The escapes of the deadly pattern that the notation names. */
  private escapes?: readonly Candidate[]

  constructor(private readonly position: Position) {}

  private cells(text: string): Cell[] {
    const { size } = this.position
    const numbers = (run: string): number[] => (size > 9 ? [run] : [...run]).map(Number)
    demand(/^r\d+c\d+(,r\d+c\d+)*$/.test(text), `cells ${text}`)
    return [...text.matchAll(/r(\d+)c(\d+)/g)].flatMap(([, rows, columns]) =>
      numbers(rows).flatMap((row) => numbers(columns).map((c) => (row - 1) * size + c - 1)),
    )
  }

  private digits(text: string): Digit[] {
    return text.split(this.position.size > 9 ? ',' : '').map(Number)
  }

  conclusions(text: string): Conclusions {
    const [place, eliminate]: Candidate[][] = [[], []]
    for (const part of text.split(', ')) {
      const [cells, sign, digits] = part.split(/(=|<>)/)
      for (const cell of this.cells(cells)) {
        for (const digit of this.digits(digits))
          (sign === '=' ? place : eliminate).push([cell, digit])
      }
    }
    return { place, eliminate }
  }

  private rulesOut({ any = [], locked, result }: Statement, victim: Candidate): boolean {
    const { position } = this
    const kills = (candidate: Candidate): boolean => excludes(position.layout, candidate, victim)
    if (result) return among(result.eliminate, victim) || result.place.some(kills)
    if (!any.every(kills)) return false
    if (!locked) return any.length > 0
    const { digits, cells } = locked
    if (cells.length === digits.length && cells.includes(victim[0]) && !digits.includes(victim[1]))
      return true
    return digits.some((digit) =>
      cells.every((cell) => !position.has(cell, digit) || kills([cell, digit])),
    )
  }

  private gives(statements: readonly Statement[], { place, eliminate }: Conclusions): boolean {
    const placed = statements.flatMap(({ any = [], locked, result }) => {
      const choices = locked?.digits.map((digit) => this.placesIn(locked.cells, digit)) ?? [any]
      return result?.place ?? choices.filter(({ length }) => length === 1).flat()
    })
    return (
      place.every((each) => among(placed, each)) &&
      eliminate.every((each) => statements.some((statement) => this.rulesOut(statement, each)))
    )
  }

  /** `(1|*3)r1c1`, `(5)r1c2|^(5)r1c7#` or `NP(12)r1c23`. */
  private node(text: string, marks: Marks): ReadNode {
    const [, body, mark] = new RegExp(`^(.*\\d)(${MARK})?$`).exec(text) ?? []
    demand(body, `node ${text}`)
    const [any, gone]: Candidate[][] = [[], []]
    let locked: Statement['locked']
    for (const part of body.split(/\|(?![^(]*\))/)) {
      const [, prefix, inside, cellsText] = /^(.*)\((.+)\)(.+)$/.exec(part) ?? []
      const cells = this.cells(cellsText)
      if (/^[A-Z]/.test(prefix)) {
        locked = { digits: this.digits(inside), cells }
        continue
      }
      for (const item of inside.split('|')) {
        const [, recalls, digit] = /^(\D*)(\d+)$/.exec(prefix + item) ?? []
        for (const candidate of cells.map((cell): Candidate => [cell, Number(digit)])) {
          demand(this.position.has(...candidate), `candidate in ${text}`)
          if (recalls) demand(this.rulesOut(marks.get(recalls) ?? {}, candidate), `mark in ${text}`)
          ;(recalls ? gone : any).push(candidate)
        }
      }
    }
    return { any, gone, locked, mark }
  }

  /** The nodes of a line, and the sign between each and the next. */
  private chain(text: string, marks: Marks): { nodes: ReadNode[]; signs: string[] } {
    const nodes: ReadNode[] = []
    const signs: string[] = []
    const add = (node: ReadNode): void => {
      nodes.push(node)
      if (!node.mark) return
      demand(!marks.has(node.mark), `${node.mark} stands for one thing`)
      marks.set(node.mark, node)
    }
    for (const [index, word] of text.split(' ').entries()) {
      const [, inside, rest] = /^\(([^)]*[=-][^)]*)\)(.+)$/.exec(word) ?? []
      if (index % 2) signs.push(word)
      else if (!inside) add(this.node(word, marks))
      else if (/^r\d+c\d+\D*$/.test(rest) && this.cells(rest.replace(/\D+$/, '')).length === 1) {
        inside.split(/([=-])/).forEach((side, i, { length }) => {
          if (i % 2) signs.push(side)
          else add(this.node(`(${side})${i < length - 1 ? rest.replace(/\D+$/, '') : rest}`, marks))
        })
      } else {
        const cells = this.cells(rest)
        const [left, right] = inside.split('=').map((side) => this.digits(side))
        const digits = new Set(this.position.candidatesIn(cells).map(([, digit]) => digit))
        const named = [...left, ...right]
        demand(this.seeEachOther(cells) && digits.size === cells.length + 1, `set ${word}`)
        demand(new Set(named).size === named.length && named.every((d) => digits.has(d)), word)
        signs.push('=set=')
        for (const side of [left, right])
          add({ any: [], gone: [], locked: { digits: side, cells } })
      }
    }
    return { nodes, signs }
  }

  private seeEachOther(cells: readonly Cell[]): boolean {
    return cells.every((a) => cells.every((b) => a === b || this.position.layout.sees(a, b)))
  }

  private placesIn(cells: readonly Cell[], digit: Digit): Candidate[] {
    return this.position.candidatesIn(cells).filter((candidate) => candidate[1] === digit)
  }

  private lemma(name: string): Candidate[] {
    const lemma = this.position.lemmas.find((each) => each.name === name)
    demand(lemma, `lemma ${name}`)
    return lemma.oneOf.filter((option) => this.position.has(...option))
  }

  /** The options of `r1c1`, `5 in r3` or `L1`. */
  private truth(text: string): Candidate[] {
    const { position } = this
    if (text.startsWith('L')) return this.lemma(text)
    if (text.startsWith('r')) return position.candidatesIn(this.cells(text))
    const [digit, code] = text.split(' in ')
    const house = position.geometry.houses.find((each) => each.code === code)
    demand(house, `house ${code}`)
    return this.placesIn(house.cells, Number(digit))
  }

  /** Whether the nodes cannot all be false. */
  private isStrong(sign: string, ...nodes: ReadNode[]): boolean {
    if (sign === '=set=') return true
    const { position } = this
    const { houses, housesOf } = position.geometry
    const options = nodes.flatMap(({ any, gone }) => [...any, ...gone])
    const covers = (truth: readonly Candidate[]): boolean =>
      truth.every((option) => among(options, option))
    if (sign === '==') return this.escapes !== undefined && covers(this.escapes)
    if (sign !== '=') return covers(this.lemma(sign.slice(1, -1)))
    const subset = nodes.find(({ locked }) => locked)?.locked
    if (!subset) {
      const [cell, digit] = options[0]
      return [
        position.candidatesIn([cell]),
        ...housesOf[cell].map((house) => this.placesIn(houses[house].cells, digit)),
      ].some(covers)
    }
    const { cells, digits } = subset
    const isNaked = covers(position.candidatesIn(cells).filter(([, d]) => !digits.includes(d)))
    const isHidden = housesOf[cells[0]].some((house) => {
      const rest = houses[house].cells.filter((cell) => !cells.includes(cell))
      const isOpen = rest.every((cell) => !digits.includes(position.digits[cell]))
      return isOpen && digits.every((digit) => covers(this.placesIn(rest, digit)))
    })
    return cells.length === digits.length && this.seeEachOther(cells) && (isNaked || isHidden)
  }

  /** Whether two nodes cannot both be true. */
  private isWeak(a: ReadNode, b: ReadNode): boolean {
    const denies = (one: ReadNode, { any, locked }: ReadNode): boolean =>
      any.every((each) => this.rulesOut(one, each)) &&
      (!locked ||
        locked.digits.some((digit) =>
          this.placesIn(locked.cells, digit).every((each) => this.rulesOut(one, each)),
        ))
    return denies(a, b) || denies(b, a)
  }

  /** Tests that the links alternate and hold. The first is weak where the first node is true. */
  private links(text: string, marks: Marks, isFirstTrue: boolean): ReadNode[] {
    const { nodes, signs } = this.chain(text, marks)
    signs.forEach((sign, i) => {
      const [a, b] = [nodes[i], nodes[i + 1]]
      const isWeak = (i % 2 === 0) === isFirstTrue
      const holds = isWeak
        ? sign === '-' && this.isWeak(a, b)
        : sign !== '-' && this.isStrong(sign, a, b)
      demand(holds && !(isWeak ? b : a).mark, `link ${i + 1} of ${text}`)
    })
    return nodes
  }

  proof(lines: readonly string[], conclusions: Conclusions, marks: Marks): void {
    const [first] = lines
    if (first.startsWith('Kraken ')) return this.kraken(lines, conclusions, marks)
    if (lines.length === 1 && !first.includes(' -> ')) return this.eureka(first, conclusions, marks)
    const { supposed, hasFailed } = this.case(lines, marks)
    const isOpposite = supposed.result
      ? conclusions.eliminate.length === 0 &&
        conclusions.place.every((each) => among(supposed.result?.eliminate ?? [], each))
      : conclusions.place.length === 0 &&
        conclusions.eliminate.every((each) => among(supposed.any ?? [], each))
    demand(hasFailed && isOpposite, `the contradiction from ${first}`)
  }

  private eureka(line: string, conclusions: Conclusions, marks: Marks): void {
    const [, pair, corners, text] = /^(?:(?:UR|AR|UL)\((.+?)\)(\S+): )?(.*)$/.exec(line) ?? []
    if (pair) {
      const all = this.position.candidatesIn(this.cells(corners))
      this.escapes = all.filter(([, digit]) => !this.digits(pair).includes(digit))
    }
    const nodes = this.links(text.replace(/ - loop$/, ''), new Map(marks), false)
    const ends = [nodes[0], nodes[nodes.length - 1]]
    if (nodes.length === 1) demand(this.isStrong('==', nodes[0]), line)
    else demand(nodes.length % 2 === 0, `a strong link at each end of ${line}`)
    if (!text.endsWith(' - loop')) {
      const isPlaced = (each: Candidate): boolean =>
        ends.every((end) => this.gives([end], { place: [each], eliminate: [] }))
      const isGone = (each: Candidate): boolean => ends.every((end) => this.rulesOut(end, each))
      return demand(conclusions.place.every(isPlaced) && conclusions.eliminate.every(isGone), line)
    }
    // Either every other node is true, or the rest are. A set then holds all but one of its digits.
    demand(this.isWeak(ends[1], ends[0]), `the loop of ${line}`)
    for (const half of [0, 1]) {
      const truths = nodes.flatMap((node, i): Statement[] => {
        if (i % 2 !== half) return []
        if (!node.locked) return [node]
        const { cells } = node.locked
        const other = nodes[i ^ 1].locked?.digits ?? []
        const lost = half ? other[0] : other.at(-1)
        const digits = new Set(this.position.candidatesIn(cells).map(([, digit]) => digit))
        return [{ locked: { cells, digits: [...digits].filter((digit) => digit !== lost) } }]
      })
      demand(this.gives(truths, conclusions), `what follows from ${line}`)
    }
  }

  private kraken([heading, ...rest]: readonly string[], end: Conclusions, marks: Marks): void {
    const words = heading.split(' ')
    const options = this.node(words[words.length - 1], marks)
    const branches = rest
      .filter(Boolean)
      .join('\n')
      .split('\n||\n')
      .map((text) => this.case(text.split('\n'), marks))
    const supposed = branches.flatMap((branch) => branch.supposed.any ?? [])
    const denied = branches.flatMap((branch) => branch.supposed.result?.eliminate ?? [])
    const isWhole =
      words[1] === 'candidate'
        ? among(denied, options.any[0])
        : this.isStrong(/^L\d/.test(words[1]) ? `=${words[1]}=` : '=', options)
    demand(isWhole && options.any.every((option) => among(supposed, option)), heading)
    for (const { truths, hasFailed } of branches)
      demand(hasFailed || this.gives(truths, end), `a branch of ${heading}`)
  }

  /** A supposition and the lines that follow from it. */
  private case(
    lines: readonly string[],
    outer: Marks,
  ): { supposed: Statement; truths: Statement[]; hasFailed: boolean } {
    const marks = new Map(outer)
    const truths: Statement[] = []
    let hasFailed = false
    const establish = (text: string, prove: (result: Conclusions) => void): void => {
      const [, code, mark] = new RegExp(`^(.*\\d)(?: (${MARK}))?$`).exec(text) ?? []
      const result = this.conclusions(code)
      prove(result)
      truths.push({ result })
      demand(!marks.has(mark), `${mark} stands for one thing`)
      if (mark) marks.set(mark, { result })
    }
    for (let i = 0; i < lines.length; i++) {
      const [text, ending] = lines[i].split(' -> ')
      if (text.startsWith(INDENT)) {
        const isLast = (line: string): boolean =>
          /^ {4}(?! )(?!\[[^>]*-> r).*-> r[^ ]+(=|<>)[^>]*$/.test(line) ||
          /^ {4}\[.*impossible -> /.test(line)
        const last = lines.findIndex((line, at) => at >= i && isLast(line))
        demand(last >= 0, `an end to ${text}`)
        const inner = lines.slice(i, last + 1).map((line) => line.slice(INDENT.length))
        const [, body, result] = /^(.*?) ?-> ([^>]*(?:<>[^>]*)*)$/.exec(inner.pop() ?? '') ?? []
        establish(result, (end) => this.proof([...inner, body], end, marks))
        i = last
      } else if (text.startsWith('[')) {
        const prove = (end: Conclusions | undefined): void => this.cited(text, end, marks)
        hasFailed ||= ending === 'impossible'
        if (ending === 'impossible') prove(undefined)
        else establish(ending, prove)
      } else if (i === 0 && text.startsWith('r')) establish(text, () => {})
      else {
        const nodes = this.links(text, marks, i === 0)
        const offset = i === 0 ? 0 : 1
        demand(i === 0 || (nodes[0].any.length === 0 && !nodes[0].locked), `the start of ${text}`)
        truths.push(...nodes.filter((_, at) => at % 2 === offset))
        if (!ending) continue
        const { any, gone } = nodes[nodes.length - 1]
        const truth = this.truth(ending.replace(/^no | empty$| fails$/, ''))
        demand((nodes.length - 1) % 2 !== offset, `a false node before ${ending}`)
        demand(
          truth.every((option) => among([...any, ...gone], option)),
          ending,
        )
        hasFailed = true
      }
    }
    return { supposed: truths[0], truths, hasFailed }
  }

  /** `[r1c12 = 10] with *, ^`: given only those marks, the sums and truths force the result. */
  private cited(text: string, result: Conclusions | undefined, marks: Marks): void {
    const { position } = this
    const [, sources, recalls] = /^\[(.+)\](?: with (.+))?$/.exec(text) ?? []
    const known = (recalls ? recalls.split(', ') : []).map((mark) => marks.get(mark) ?? {})
    const sums = sources.split('; ').flatMap((source) => {
      if (!source.startsWith('r')) return []
      const [sides, total] = source.split(' = ')
      const [added, taken = []] = sides.split(' - ').map((side) => this.cells(side))
      return { added, taken, total: total ? Number(total) : undefined }
    })
    const truths = sources.split('; ').filter((source) => !source.startsWith('r'))
    const choices = [
      ...[...new Set(sums.flatMap(({ added, taken }) => [...added, ...taken]))].map((cell) =>
        digitsOf(position.candidates[cell]).map((digit): Candidate => [cell, digit]),
      ),
      ...truths.map((truth) => this.truth(truth)),
    ].map((options) => options.filter((each) => !known.some((one) => this.rulesOut(one, each))))
    const isPossible = (chosen: readonly Candidate[], at: number, barred?: Candidate): boolean => {
      if (at === choices.length) {
        const sum = (cells: readonly Cell[]): number =>
          cells.reduce((all, cell) => all + (chosen.find(([own]) => own === cell)?.[1] ?? 0), 0)
        return sums.every(
          ({ added, taken, total }) => total === undefined || sum(added) - sum(taken) === total,
        )
      }
      return choices[at].some(
        (option) =>
          !(barred && isSame(option, barred)) &&
          !chosen.some((each) => excludes(position.layout, each, option)) &&
          isPossible([...chosen, option], at + 1, barred),
      )
    }
    const holds = result
      ? result.eliminate.every((victim) => !isPossible([victim], 0)) &&
        result.place.every((placed) => !isPossible([], 0, placed))
      : !isPossible([], 0)
    demand(holds, text)
  }
}
