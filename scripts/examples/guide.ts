// Writes all that derives from the techniques: the guide's example positions and the manual's tables.
//   node scripts/run.mjs scripts/examples/guide.ts
// With --count 1000 [--seed 1] it also looks for better examples in so many new puzzles. With
// --killer they are Killers. With --level or --technique the generator climbs towards that, which
// finds the rare ones. With --variant jigsaw, x or windoku they have that rule. With --plant ID
// they are built round that technique's pattern, for those of the hardest puzzles.
import { writeFileSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { generate } from '../../src-shared/generate/generate'
import { parseExampleCode } from '../../src-shared/guide/example-code'
import { codesOf } from '../../src-shared/guide/positions'
import { TEACHING_LADDER } from '../../src-shared/logic/ladders/teaching'
import { range } from '../../src-shared/model/geometry'
import { LEVELS } from '../../src-shared/model/level'
import { BOTH_DIAGONALS } from '../../src-shared/model/rules/diagonal'
import { randomVariant, type VariantKind } from '../../src-shared/testing/variants'
import { ExampleChooser } from './chooser'
import { writeTables } from './manual'
import { plant } from './plant'

const { values } = parseArgs({
  options: {
    seed: { type: 'string', default: '1' },
    count: { type: 'string', default: '0' },
    killer: { type: 'boolean', default: false },
    variant: { type: 'string' },
    level: { type: 'string' },
    technique: { type: 'string' },
    plant: { type: 'string' },
  },
})

const ids = TEACHING_LADDER.map(({ id }) => id).sort()

await writeTables()

const chooser = new ExampleChooser()
for (const id of ids) {
  for (const code of codesOf(id)) chooser.reconsider(id, parseExampleCode(code).puzzle)
}

function save(): void {
  const codes = Object.fromEntries(ids.map((id) => [id, chooser.codes(id)]))
  writeFileSync('src-shared/guide/examples.json', `${JSON.stringify(codes, undefined, 2)}\n`)
}

const VARIANTS: Partial<Record<string, VariantKind>> = {
  jigsaw: { size: 9, isJigsaw: true },
  x: { size: 9, rules: BOTH_DIAGONALS },
  windoku: { size: 9, rules: [{ kind: 'windoku' }] },
}

const { killer, technique } = values
const variant = VARIANTS[values.variant ?? '']
const level = LEVELS.find(({ id }) => id === values.level)?.id
const planted = TEACHING_LADDER.find(({ id }) => id === values.plant)
if (values.plant && !planted) throw new Error(`There is no technique "${values.plant}".`)
for (const i of range(Number(values.count))) {
  const seed = Number(values.seed) + i
  if (planted) {
    const position = plant(planted, seed)
    if (position) chooser.reconsider(planted.id, position)
    save()
    continue
  }
  const puzzle = variant
    ? randomVariant(variant, seed).puzzle
    : generate({ box: [3, 3], seed, killer, level, technique })
  if (puzzle) chooser.walk(puzzle)
  // A long search may be cut short.
  if (level || technique || i % 50 === 0) save()
}
save()

console.log('Techniques with fewer than two positions in which nothing simpler is open:')
for (const id of ids.filter((each) => chooser.clearCount(each) < 2)) {
  console.log(`  ${id}: ${chooser.clearCount(id)} of ${chooser.codes(id).length}`)
}
