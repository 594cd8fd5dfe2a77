const LONGEST = 60

/** A name to offer in the Save dialog. A title is the user's text, and must not steer it to a folder. */
export function fileNameFor(title: string, extension: string): string {
  const words = title.match(/[\p{L}\p{M}\p{N}'’()-]+/gu) ?? ['Sudoku']
  return `${[...words.join(' ')].slice(0, LONGEST).join('').trim()}.${extension}`
}
