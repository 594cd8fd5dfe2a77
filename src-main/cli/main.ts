#!/usr/bin/env node
import { randomInt } from 'node:crypto'
import { Command, Option } from 'commander'
import { description, version } from '../../package.json'
import { CATALOGUE } from '../../src-shared/analysis/catalogue'
import { ladderOf } from '../../src-shared/analysis/path'
import { EXPORT_FORMATS } from '../../src-shared/formats/write'
import { generationCaution } from '../../src-shared/generate/caution'
import { generationFault } from '../../src-shared/generate/fault'
import { SYMMETRIES } from '../../src-shared/model/generation'
import { LEVELS } from '../../src-shared/model/level'
import { PATH_KINDS } from '../../src-shared/model/path'
import type { TechniqueId } from '../../src-shared/model/technique'
import {
  MOST_VARIANTS,
  NARROW_VARIANTS,
  type Variant,
  VARIANTS,
} from '../../src-shared/model/variants'
import { fileInput, generatedInput } from './input'
import {
  boxOfSize,
  jobCount,
  keyStepBounds,
  KILLER,
  ruleNames,
  seconds,
  techniqueId,
  techniqueIds,
  wholeNumber,
} from './options'
import { run } from './run'
import { exitWhenOutputFails, print, warn } from './terminal'

const WRONG_USAGE = 2

const EPILOGUE = `
FILE is a file of puzzles in any format that the app opens, or - for standard input.
It may be a photograph or a screenshot of a grid (JPEG, PNG or WebP), or a PDF.

Examples:
  ergo-sudoku solve puzzles.txt
  ergo-sudoku solve photo.jpg
  ergo-sudoku steps puzzle.sdk --only naked-single,hidden-single,x-wing
  ergo-sudoku check puzzle.txt --argument '(3=1)r1c5 - (1=2)r1c1 - (2=3)r5c1 => r5c5<>3'
  ergo-sudoku rate collection.csv --json
  ergo-sudoku generate --count 10 --technique swordfish --to line
  ergo-sudoku generate --count 6 --technique x-wing --nothing-harder --key-steps 1
  ergo-sudoku generate --rule thermometer,arrow --level medium
  ergo-sudoku convert puzzles.opensudoku --to csv --ratings

Exit status: 0 if all input was read, whatever the verdicts; 1 if some was unreadable,
refused or given up; 2 for wrong usage.`

const listed = (variants: readonly Variant[]): string =>
  variants.map(({ id, name }) => `  ${id.padEnd(18)} ${name}`).join('\n')

const RULES_HELP = `
Rules, by either name. Up to ${MOST_VARIANTS} can be mixed, with or without --killer:
${listed(VARIANTS)}

Or just one of a rule's clues:
${listed(NARROW_VARIANTS)}`

const program = new Command('ergo-sudoku')
  .description(`${description}.`)
  .version(version)
  .addHelpText('after', EPILOGUE)
  .showHelpAfterError('Add --help to see how it is used.')
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : WRONG_USAGE))

const command = (name: string, summary: string): Command =>
  program
    .command(name)
    .description(summary)
    .option('--json', 'print one JSON record a line')
    .option('--jobs <n>', 'work on so many threads; the output keeps its order', jobCount)

const puzzleCommand = (name: string, summary: string): Command =>
  command(name, summary).option(
    '--timeout <seconds>',
    'give up on a puzzle after so long, and go on with the rest',
    seconds,
  )

const fileCommand = (name: string, summary: string): Command =>
  puzzleCommand(name, summary).argument(
    '<file>',
    'a file of puzzles, a picture or a PDF, or - for standard input',
  )

const formatOption = (): Option =>
  new Option('--to <format>', 'the format to write').choices(EXPORT_FORMATS)

/** A list that is not a verdict on anything is given as records unless a person is reading it. */
const wantsRecords = (json?: boolean): boolean => json ?? !process.stdout.isTTY

fileCommand('validate', 'say which filled cells break a rule').action((file, { json, jobs }) =>
  run(fileInput(file), { command: 'validate', json }, jobs),
)

fileCommand('solve', 'find a solution by search, and tell none from one from several')
  .option('--limit <n>', 'count the solutions, up to so many', wholeNumber)
  .action((file, { jobs, ...options }) =>
    run(fileInput(file), { ...options, command: 'solve' }, jobs),
  )

fileCommand('steps', 'solve by logic, and explain each step')
  .addOption(
    new Option(
      '--path <kind>',
      'every easiest step (the default), only the needed ones, or a short way',
    )
      .choices(PATH_KINDS)
      .conflicts('all'),
  )
  .option('--only <id,id>', 'keep to these techniques', techniqueIds)
  .option('--no-uniqueness', 'never assume that the puzzle has one solution')
  .option('--all', 'list every step that is open in the starting position')
  .option('--limit <n>', 'with --all, list at most so many steps of each technique', wholeNumber)
  .option('--verbose', 'spell out chains and nets, one inference a line')
  .action((file, { jobs, only, uniqueness, ...options }, self: Command) => {
    if (options.limit && !options.all) self.error('error: --limit needs --all')
    const request = { ...options, command: 'steps', only: chosen(only, uniqueness) }
    return run(fileInput(file), request, jobs)
  })

fileCommand('check', 'check your own chain or pattern, and say all that follows from it')
  .requiredOption(
    '--argument <text>',
    'a chain in Eureka notation, or the cells or houses of a pattern',
  )
  .option('--after-basics', 'first take every single, locked candidate and subset')
  .action((file, { jobs, ...options }) =>
    run(fileInput(file), { ...options, command: 'check' }, jobs),
  )

fileCommand('rate', "rate on Sudoku Explainer's scale").action((file, { json, timeout, jobs }) =>
  run(fileInput(file), { command: 'rate', json, timeout }, jobs),
)

fileCommand('convert', 'write the puzzles in another format')
  .addOption(formatOption().makeOptionMandatory())
  .option('--ratings', 'rate each puzzle (csv and jsonl)')
  .action((file, { to, ratings, json, timeout, jobs }, self: Command) => {
    if (ratings && to !== 'csv' && to !== 'jsonl')
      self.error('error: only csv and jsonl hold ratings')
    return run(
      fileInput(file),
      {
        command: 'convert',
        to,
        ratings,
        json: json && to === 'jsonl',
        timeout: ratings && timeout,
      },
      jobs,
    )
  })

puzzleCommand('generate', 'make new puzzles, each with one solution')
  .option('--count <n>', 'how many', wholeNumber, 1)
  .addOption(new Option('--size <n>', 'cells in a row').argParser(boxOfSize).default([3, 3], '9'))
  .option('--killer', 'make Killers')
  .option('--rule <name,name>', 'make a variant, or a mix of them: see below', ruleNames)
  .option('--technique <id>', 'one that the steps must use', techniqueId)
  .option('--nothing-harder', 'easier ones must fail without --technique, and no harder be needed')
  .option(
    '--key-steps <n>',
    'how many on the needed path: 2, 1-3, or 2- for two or more',
    keyStepBounds,
  )
  .addOption(new Option('--level <level>', 'how hard').choices(LEVELS.map(({ id }) => id)))
  .addOption(new Option('--symmetry <kind>', 'of the givens or cages').choices(SYMMETRIES))
  .option('--seed <s>', 'the same seed gives the same puzzles')
  .addOption(formatOption().conflicts('json'))
  .addHelpText('after', RULES_HELP)
  .action(
    (
      { count, seed = String(randomInt(2 ** 32)), to, json, timeout, jobs, ...kind },
      self: Command,
    ) => {
      const { size: box, keySteps, rule = [], ...rest } = kind
      const variants = rule.filter((name: string) => name !== KILLER)
      const killer = rest.killer || rule.includes(KILLER)
      const recipe = { ...rest, ...keySteps, box, killer, variants }
      const fault = generationFault({ ...recipe, seed: 0 })
      if (fault) self.error(`error: ${fault}`)
      const caution = generationCaution(recipe)
      if (caution) warn(caution)
      const records = !to && wantsRecords(json)
      const format = to ?? (records || variants.length > 0 ? 'jsonl' : killer ? 'killer' : 'grid')
      const input = generatedInput(count, seed, recipe)
      return run(input, { command: 'convert', to: format, json: records, timeout }, jobs)
    },
  )

command('techniques', 'list the techniques, with their ids and least ratings').action(
  ({ json }) => {
    const width = Math.max(...CATALOGUE.map(({ id }) => id.length))
    const lines = CATALOGUE.map(({ id, name, rating }) =>
      wantsRecords(json)
        ? JSON.stringify({ id, name, rating })
        : `${id.padEnd(width)} ${rating.toFixed(1).padStart(4)}  ${name}`,
    )
    return print(`${lines.join('\n')}\n`)
  },
)

/** The techniques that `steps` may use, or undefined for all. */
function chosen(
  only: readonly TechniqueId[] | undefined,
  uniqueness: boolean,
): TechniqueId[] | undefined {
  if (!only && uniqueness) return undefined
  return ladderOf(only)
    .filter(({ family }) => uniqueness || family !== 'uniqueness')
    .map(({ id }) => id)
}

exitWhenOutputFails()
await program.parseAsync()
