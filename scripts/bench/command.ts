import { execFileSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { demand } from './measure'

export const CLI = 'out/main/cli.js'

/** What a built command line prints. Throws unless it ends well. */
export function runCommand(args: readonly string[], input = '', cli = CLI): string {
  demand(existsSync(cli), `there is no ${cli}: run "npm run build" first`)
  const options = { input, encoding: 'utf8', maxBuffer: 2 ** 30 } as const
  return execFileSync(process.execPath, [cli, ...args], options)
}
