// npm run build [-- --if-stale]
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { noticesText } from './notices.mjs'
import { build, ensureBuild } from './setup/build.mjs'
import { ROOT } from './setup/shell.mjs'

if (process.argv.includes('--if-stale')) ensureBuild()
else build()

// The command line's package has libraries built into it too.
writeFileSync(join(ROOT, 'out/NOTICES.txt'), noticesText())
