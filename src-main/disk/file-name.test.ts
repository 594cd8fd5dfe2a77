import { expect, test } from 'vitest'
import { fileNameFor } from './file-name'

test.each([
  ['Starter #1', 'Starter 1.pdf'],
  ['Été (très dur)', 'Été (très dur).pdf'],
  ['../../etc/passwd', 'etc passwd.pdf'],
  ['C:\\a\nb', 'C a b.pdf'],
  ['???', 'Sudoku.pdf'],
  ['x'.repeat(300), `${'x'.repeat(60)}.pdf`],
])('%j is offered as %j', (title, name) => {
  expect(fileNameFor(title, 'pdf')).toBe(name)
})
