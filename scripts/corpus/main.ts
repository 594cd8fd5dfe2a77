// npm run corpus [-- --full] [-- [--except] CHECK...]
import { existsSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { type Check, CORPUS } from './check'
import { argumentChecks } from './checks/arguments'
import { exotic } from './checks/exotic'
import { hints } from './checks/hints'
import { killer } from './checks/killer'
import { logic } from './checks/logic'
import { paths } from './checks/paths'
import { pictures } from './checks/pictures'
import { rating } from './checks/rating'
import { reading } from './checks/reading'
import { reglib } from './checks/reglib'
import { search } from './checks/search'
import { singles } from './checks/singles'
import { variants } from './checks/variants'

const CHECKS: Record<string, Check> = {
  reading,
  search,
  singles,
  reglib,
  logic,
  paths,
  hints,
  exotic,
  arguments: argumentChecks,
  rating,
  killer,
  variants,
  pictures,
}

const { values, positionals } = parseArgs({
  options: {
    full: { type: 'boolean', default: false },
    except: { type: 'boolean', default: false },
  },
  allowPositionals: true,
})
const unknown = positionals.find((name) => !Object.hasOwn(CHECKS, name))
if (unknown || !existsSync(CORPUS)) {
  console.error(
    unknown
      ? `There is no check "${unknown}". The checks are ${Object.keys(CHECKS).join(', ')}.`
      : `There is no corpus at ${CORPUS}. Set ERGO_CORPUS to its folder.`,
  )
  process.exit(2)
}

const chosen =
  values.except || positionals.length === 0
    ? Object.keys(CHECKS).filter((name) => !positionals.includes(name))
    : positionals
const totals = { passed: 0, failed: 0 }
for (const name of chosen) {
  let started = performance.now()
  for await (const finding of CHECKS[name](values)) {
    const seconds = ((performance.now() - started) / 1000).toFixed(1)
    const mark = finding.passed ? 'ok  ' : 'FAIL'
    console.log(`${mark} ${name}: ${finding.name}: ${finding.detail} (${seconds} s)`)
    totals[finding.passed ? 'passed' : 'failed']++
    started = performance.now()
  }
}
console.log(`corpus: ${totals.passed} passed, ${totals.failed} failed`)
process.exitCode = totals.failed > 0 ? 1 : 0
