// A net as a forum would have it: one chain where it is one, a Kraken where its branches do not
// meet, and otherwise chains with memory marks. See docs/notation.md.
import type { Sum } from '../../../model/patterns/killer'
import { isCoverTruth, type ParsedTruth } from '../../../model/truth'
import type { Candidate, Truth } from '../../../model/vocabulary'
import { equationOf } from '../../../sums/equation'
import { chainCodeWithClues, krakenLines, type Recalled, type Term, termOf } from '../../eureka'
import type { Scene } from '../../scene'
import { equationCode } from '../killer/sums'
import { type Fact, type Grounds, type Loss, type Trace, type TracedCase, truthOf } from './trace'

const MARKS = '*^#@%&$~'
const INDENT = '    '
/** A line longer than this ends at the next node that has a mark anyway. */
const LONG_LINE = 50

/** One side of a strong link: one of some candidates holds, or a subset does, as `NP(12)r1c23`. */
type Side = readonly Candidate[] | string

/** One side or the other is true, given that the `recalled` options are gone. */
interface Link {
  readonly from: Side
  readonly to: Side
  readonly sign: string
  readonly recalled: readonly Loss[]
}

/** Some options of a truth, and the chain that leads on from them. */
interface Branch {
  readonly options: readonly Candidate[]
  readonly links: readonly Link[]
}

export function netCode(scene: Scene, trace: Trace): string {
  // Only once it is all written is it known which facts need a mark.
  const draft = new NetWriter(scene, new Set())
  draft.net(trace)
  return new NetWriter(scene, draft.recalled).net(trace).join('\n')
}

const reversed = (links: readonly Link[]): Link[] =>
  links.map((link) => ({ ...link, from: link.to, to: link.from })).reverse()

const signOf = (truth: ParsedTruth): string =>
  truth.kind === 'lemma' ? `=${truth.lemma.name}=` : '='

const lostTo = (losses: readonly Loss[], fact: Fact | undefined): Candidate[] =>
  losses.filter(({ source }) => source === fact).map(({ candidate }) => candidate)

const ownPremises = ({ premises }: Grounds, depth: number): Fact[] =>
  premises.filter((fact) => fact.depth === depth)

/** The facts of a case, each straight after one that it follows from wherever it can be. */
function inChainOrder(facts: readonly Fact[]): Fact[] {
  const order = [facts[0]]
  const left = new Set(facts.slice(1))
  while (left.size > 0) {
    const ready = [...left].filter(({ premises }) => !premises.some((each) => left.has(each)))
    const next = ready.find(({ losses }) => lostTo(losses, order.at(-1)).length > 0) ?? ready[0]
    order.push(next)
    left.delete(next)
  }
  return order
}

class NetWriter {
  readonly recalled = new Set<Fact>()
  private readonly marks = new Map<Fact, string>()
  /** A case's marks are free again when it ends. */
  private inUse = 0

  constructor(
    private readonly scene: Scene,
    private readonly remembered: ReadonlySet<Fact>,
  ) {}

  /** Its lines. What it concludes goes on the end of the last, which may be empty. */
  net(trace: Trace): string[] {
    const { net, cases } = trace
    if (net.pattern.kind === 'net-contradiction') {
      const [lone] = cases
      const branches = this.backFromFailure(lone)
      if (!branches || !lone.fails) return this.case(lone)
      const recalled = lone.outcome.losses.filter(({ source }) => !lone.facts.includes(source))
      return this.kraken(lone.fails, branches, recalled)
    }
    const truth = net.because.at(0)
    const branches = cases.flatMap((each) => this.asBranch(each) ?? [])
    if (truth && branches.length === cases.length) {
      // The options that give the conclusion at once make one node.
      const chains = branches.filter(({ links }) => links.length > 0)
      const options = branches.flatMap((each) => (chains.includes(each) ? [] : each.options))
      const isOneChain = chains.length === 1 && options.length > 0
      return this.kraken(
        truth,
        isOneChain ? [{ options, links: [] }, ...chains] : branches,
        trace.losses,
      )
    }
    const options = cases.flatMap(({ facts }) => facts[0].place)
    return krakenLines(
      this.heading(truth, options, trace.losses),
      cases.map((each) => this.case(each)),
    )
  }

  /** With two branches, it is one chain through the truth. */
  private kraken(truth: Truth, branches: readonly Branch[], recalled: readonly Loss[]): string[] {
    if (branches.length === 2) {
      const [a, b] = branches
      const sign = signOf(truthOf(this.scene.position, truth))
      const middle = { from: a.options, to: b.options, sign, recalled }
      return [this.chain(this.parts([...reversed(a.links), middle, ...b.links]))]
    }
    const options = branches.flatMap((branch) => branch.options)
    return krakenLines(
      this.heading(truth, options, recalled),
      branches.map((branch) => [
        this.chain([this.term(branch.options), ...this.parts(branch.links)]),
      ]),
    )
  }

  private heading(name: Truth | undefined, options: Side, recalled: readonly Loss[]): string {
    const truth = name === undefined ? undefined : truthOf(this.scene.position, name)
    const noun =
      truth?.kind === 'house' ? truth.house.noun : truth?.kind === 'lemma' ? name : truth?.kind
    return `${noun ?? 'candidate'} ${this.term(options, recalled).code}`
  }

  /** Where no step needs two others, each option of the broken truth leads back to the supposition. */
  private backFromFailure({ facts, outcome, fails = '' }: TracedCase): Branch[] | undefined {
    const [supposition, ...rest] = facts
    if (supposition.place.length === 0 || !isCoverTruth(truthOf(this.scene.position, fails))) return
    const routes = new Map<Fact, Link[]>([[supposition, []]])
    for (const fact of rest) {
      const [parent, ...others] = ownPremises(fact, fact.depth)
      const [route, link] = [routes.get(parent), this.linkOf(fact, parent)]
      if (!route || !link || others.length > 0) return
      routes.set(fact, [...route, link])
    }
    const branches = ownPremises(outcome, supposition.depth).map((fact) => ({
      options: lostTo(outcome.losses, fact),
      links: reversed(routes.get(fact) ?? []),
    }))
    return branches.length > 1 ? branches.reverse() : undefined
  }

  /** A case that is one chain, whose last node gives all the conclusions. */
  private asBranch({ facts, outcome, fails }: TracedCase): Branch | undefined {
    const [supposition, ...rest] = facts
    if (fails || supposition.place.length === 0) return
    if (outcome.premises.some((fact) => fact !== facts.at(-1))) return
    const links = rest.flatMap((fact, i) => {
      const [parent, ...others] = ownPremises(fact, fact.depth)
      return (parent === facts[i] && others.length === 0 && this.linkOf(fact, parent)) || []
    })
    return links.length === rest.length ? { options: supposition.place, links } : undefined
  }

  /** A step as a strong link from what `parent` took, where it is one. */
  private linkOf({ step, kept, losses }: Fact, parent: Fact | undefined): Link | undefined {
    if (!step || losses.length === 0) return
    const { scene } = this
    const { pattern, because } = step
    const link = {
      from: lostTo(losses, parent),
      recalled: losses.filter(({ source }) => source !== parent),
    }
    if (kept) return { ...link, to: kept, sign: signOf(truthOf(scene.position, because[0])) }
    if (pattern.kind !== 'naked-subset' && pattern.kind !== 'hidden-subset') return
    const { cells, digits } = pattern
    // Where it needs only some of its cells, the marks would not account for the others.
    if (because.length < cells.length) return
    const name = (pattern.kind === 'naked-subset' ? 'N' : 'H') + (cells.length > 2 ? 'T' : 'P')
    const to = `${name}${scene.candidatesCode(digits, cells)}`
    return { ...link, to, sign: '=' }
  }

  /** A case read forwards. A line goes on for as long as each step follows from the one before. */
  private case({ facts, outcome, fails }: TracedCase): string[] {
    const { scene, inUse } = this
    const lines: string[] = []
    let chain: (Term | string)[] = []
    /** The fact that the chain ends with. */
    let last: Fact | undefined
    const endLine = (ending = ''): void => {
      if (chain.length > 0) lines.push(this.chain(chain) + ending)
      chain = []
      last = undefined
    }
    const goOn = (losses: readonly Loss[]): void => {
      const isLong = last && this.marks.has(last) && this.chain(chain).length > LONG_LINE
      if (isLong || lostTo(losses, last).length === 0) endLine()
    }
    const extend = (fact: Fact, parts: readonly (Term | string)[], side: Side): void => {
      const [term, mark] = [this.term(side), this.remember(fact)]
      chain.push(...parts, mark ? { ...term, code: term.code + mark, isClosed: true } : term)
      last = fact
    }
    const result = (fact: Fact): string =>
      `${scene.conclusionCode(fact)} ${this.remember(fact)}`.trimEnd()

    for (const fact of inChainOrder(facts)) {
      goOn(fact.losses)
      const { step, inner } = fact
      const link = this.linkOf(fact, last)
      if (link) extend(fact, ['-', this.term(link.from, link.recalled), link.sign], link.to)
      else if (!step && fact.place.length > 0) extend(fact, [], fact.place)
      else {
        endLine()
        if (inner) {
          const proof = this.net(inner)
          proof.push(`${proof.pop()} -> ${result(fact)}`.trimStart())
          lines.push(...proof.map((line) => INDENT + line))
        } else if (step) {
          const sums = 'sums' in step.pattern ? step.pattern.sums : []
          lines.push(`${this.citing(step.because, sums, fact)} -> ${result(fact)}`)
        } else lines.push(result(fact))
      }
    }

    const broken = fails === undefined ? undefined : truthOf(scene.position, fails)
    if (broken && isCoverTruth(broken) && outcome.losses.length > 0) {
      goOn(outcome.losses)
      const recalled = outcome.losses.filter(({ source }) => source !== last)
      chain.push('-', this.term(lostTo(outcome.losses, last), recalled))
      endLine(` -> ${this.breach(broken)}`)
    } else {
      endLine()
      if (fails) lines.push(`${this.citing([fails], [], outcome)} -> impossible`)
    }
    this.inUse = inUse
    return lines
  }

  private breach(truth: ParsedTruth): string {
    const { scene } = this
    if (truth.kind === 'cell') return `${scene.cellsCode([truth.cell])} empty`
    if (truth.kind === 'house') return `no ${scene.digit(truth.digit)} in ${truth.house.code}`
    return truth.kind === 'lemma' ? `${truth.lemma.name} fails` : 'impossible'
  }

  /** `[r1c12 = 10] with *, ^`: what a step that is no link rests on. */
  private citing(truths: readonly Truth[], sums: readonly Sum[], { premises }: Grounds): string {
    const { scene } = this
    const { position } = scene
    const sumCode = (sum: Sum): string => equationCode(scene, equationOf(position, sum))
    const codes = truths.flatMap((name) => {
      const truth = truthOf(position, name)
      if (truth.kind === 'house') return `${scene.digit(truth.digit)} in ${truth.house.code}`
      if (isCoverTruth(truth)) return name
      if (sums.length > 0) return []
      if (truth.kind === 'total') return sumCode({ houses: [truth.house.id], cages: [] })
      const cage = position.layout.cages.findIndex((each) => each === truth.constraint)
      return cage < 0 ? name : sumCode({ houses: [], cages: [cage] })
    })
    const marks = premises.map((fact) => this.recall(fact)).join(', ')
    return `[${[...sums.map(sumCode), ...codes].join('; ')}]${premises.length > 0 ? ` with ${marks}` : ''}`
  }

  private chain(parts: readonly (Term | string)[]): string {
    return chainCodeWithClues(this.scene.position.layout, parts)
  }

  private parts(links: readonly Link[]): (Term | string)[] {
    return links.flatMap(({ from, to, sign, recalled }) => [
      '-',
      this.term(from, recalled),
      sign,
      this.term(to),
    ])
  }

  private term(side: Side, losses: readonly Loss[] = []): Term {
    const recalled = [...new Set(losses.map(({ source }) => source))].map((fact): Recalled => ({
      mark: this.recall(fact),
      candidates: lostTo(losses, fact),
    }))
    if (typeof side !== 'string') return termOf(this.scene, side, recalled)
    return { code: losses.length > 0 ? `${side}|${termOf(this.scene, [], recalled).code}` : side }
  }

  /** The mark that a fact is given, if anything recalls it. When the marks run out, they double. */
  private remember(fact: Fact): string {
    if (!this.remembered.has(fact)) return ''
    const index = this.inUse++
    const mark = MARKS[index % MARKS.length].repeat(Math.floor(index / MARKS.length) + 1)
    this.marks.set(fact, mark)
    return mark
  }

  private recall(fact: Fact): string {
    this.recalled.add(fact)
    return this.marks.get(fact) ?? ''
  }
}
