/// <reference types="vite/client" />
import { parse } from 'node:path'
import { capitalised } from '../../src-shared/model/notation'

interface Bundled {
  readonly name: string
  readonly text: () => Promise<string>
}

const FILES = import.meta.glob<string>('./bundled/*.{txt,jsonl}', {
  query: '?raw',
  import: 'default',
})

/** `07-small-grids.txt` is "Small grids": the number only gives its place. */
function nameOf(path: string): string {
  return capitalised(parse(path).name.replace(/^\d+-/, '').replaceAll('-', ' '))
}

/** The collections that come with the app, in the order of their file names. */
export const BUNDLED: readonly Bundled[] = Object.keys(FILES)
  .sort()
  .map((path) => ({ name: nameOf(path), text: FILES[path] }))
