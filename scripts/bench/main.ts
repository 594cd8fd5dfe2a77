import { existsSync } from 'node:fs'
import { Argument, Command, InvalidArgumentError } from 'commander'
import { CORPUS } from '../corpus/check'
import { corpusPuzzles } from '../corpus/puzzles'
import { benchCollections } from './collections'
import { appCores, commandLineCores } from './cores'
import { TOP } from './files'
import { generating } from './generating'
import { hardestSteps, paths, rating, steps } from './logic'
import { figure, type Peer, type Section, type Settings, WORKS } from './measure'
import { hasQqwing, parsePeer, QQWING, runPeer } from './peers'
import { photographs } from './pictures'
import { killerSteps, largeSteps, slowSearch, wholeLogic, wholeSearch } from './processes'
import { classicSearch, killerSearch, variantSearch } from './search'
import { setting } from './setting'
import { windowMemory, windowScale, windowSpeed } from './window'

const SECTIONS: Record<string, Section> = {
  'whole-search': wholeSearch,
  'whole-logic': wholeLogic,
  'slow-search': slowSearch,
  'large-steps': largeSteps,
  'killer-steps': killerSteps,
  search: classicSearch,
  'killer-search': killerSearch,
  'variant-search': variantSearch,
  rate: rating,
  steps,
  'hardest-steps': hardestSteps,
  paths,
  generate: generating,
  setting,
  jobs: commandLineCores,
  'app-cores': appCores,
  collections: benchCollections,
  pictures: photographs,
  window: windowSpeed,
  'window-scale': windowScale,
  'window-memory': windowMemory,
}

function count(text: string): number {
  if (!/^[1-9]\d*$/.test(text))
    throw new InvalidArgumentError('It must be a whole number from 1 up.')
  return Number(text)
}

function addPeer(text: string, peers: readonly Peer[] = []): Peer[] {
  const peer = parsePeer(text)
  if (!peer)
    throw new InvalidArgumentError(
      `Write NAME:WORK=COMMAND, where WORK is one of ${WORKS.join(', ')}.`,
    )
  return [...peers, peer]
}

const program = new Command('npm run bench --')
  .description('Times the engine beside its peers, on the same puzzles, and checks the answers.')
  .addArgument(new Argument('[sections...]', 'all by default').choices(Object.keys(SECTIONS)))
  .option('--repeats <n>', 'time each piece of work n times, and take the median', count, 3)
  .option('--sample <n>', 'rate or step through at most n puzzles of a set', count)
  .option(
    '--peer <name:work=command>',
    'a program that reads one puzzle a line; its work is search, killer-search or variant-search (it must print the solutions), rate or steps; ' +
      'the names tdoku, iss, skfr, hodoku and explainer have targets',
    addPeer,
  )
  .option('--release <cli.js>', 'the built command line of a release, to time beside this one')
  .option('--full', 'open a collection of ten million puzzles too')
  .parse()
if (!existsSync(CORPUS))
  program.error(`There is no corpus at ${CORPUS}. Set ERGO_CORPUS to its folder.`)

const {
  repeats,
  sample = Infinity,
  peer = [],
  release,
} = program.opts<{ repeats: number; sample?: number; peer?: Peer[]; release?: string }>()
const q = hasQqwing() ? runPeer(QQWING, corpusPuzzles(TOP), repeats).seconds : undefined
const settings: Settings = { repeats, sample, peers: peer, release, q }
console.log(
  q === undefined ? 'qqwing is not installed.' : `Q, qqwing's time on top1465: ${figure(q)} s`,
)

for (const name of program.args.length > 0 ? program.args : Object.keys(SECTIONS)) {
  console.log(name)
  try {
    for (const line of (await SECTIONS[name](settings)) ?? []) console.log(line)
  } catch (error) {
    console.log(`  FAILED: ${error instanceof Error ? error.message : String(error)}`)
    process.exitCode = 1
  }
}
