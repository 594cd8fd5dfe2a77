/// <reference types="vite/client" />
import { parse } from 'node:path'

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
  const words = parse(path).name.replace(/^\d+-/, '').replaceAll('-', ' ')
  return words[0].toUpperCase() + words.slice(1)
}

/** The collections that come with the app, in the order of their file names. */
export const BUNDLED: readonly Bundled[] = Object.keys(FILES)
  .sort()
  .map((path) => ({ name: nameOf(path), text: FILES[path] }))
