import { expect, it } from 'vitest'
import { readLines, rowsOf, sampleLines } from '../../testing/texts'

const [LINE] = sampleLines([3, 3], 1)
const ROWS = rowsOf(LINE)
const tagged = (tag: string, texts: Iterable<string>, gap = '\n') =>
  Array.from(texts, (text) => `<${tag}>${text}</${tag}>`).join(gap)
const CELLS = tagged('Cell', tagged('value', LINE.replaceAll('.', '0')).split('\n'))
const TABLE = `<table>\n${tagged(
  'tr',
  ROWS.map((row) => tagged('td', row, '')),
)}\n</table>`
const java = (bean: string) =>
  `<?xml version="1.0"?>\n<java version="1.8" class="java.beans.XMLDecoder">\n <object class="${bean}">\n<int>5</int>\n</object>\n</java>`

it.each([
  [
    'XML with the root element "Sudoku"',
    `<?xml version="1.0"?>\n<Sudoku version="1">\n${CELLS}\n</Sudoku>`,
  ],
  ['XML with the root element "Sudoku"', `<Sudoku>\n${CELLS}\n</Sudoku>`],
  ['XML with the root element "Sudoku"', `<!-- a\ngame -->\n\n  <Sudoku\n size="9">${CELLS}`],
  [
    'root element "s:grid"',
    `<?xml version="1.0"?><?app x?><!DOCTYPE grid><s:grid>${LINE}</s:grid>`,
  ],
  ['root element "game"', `<game level="3">\n${tagged('row', ROWS)}\n</game>`],
  ['root element "Cell"', CELLS],
  ['root element "cell"', '<cell row="1" value="5"/>\n'.repeat(20)],
  ['root element "map"', '<map xmlns="urn:example:map">\n<text>5</text>\n</map>'],
  ['SVG picture', '<svg xmlns="http://www.w3.org/2000/svg">\n<text>5</text>\n</svg>'],
  ['a web page (HTML, with the root element "html")', `<!DOCTYPE html>\n<html>\n${TABLE}\n</html>`],
  ['a web page', `<HTML>\nSudoku\n${TABLE}`],
  ['a web page', TABLE],
  ['a web page', `<table>\n${`<tr><td>\n${TABLE}\n</td></tr>\n`.repeat(2)}</table>`],
  ['a web page', `<div class="grid">\n${tagged('div', LINE.replaceAll('.', '0'))}\n</div>`],
  ['a HoDoKu save', java('sudoku.Sudoku2')],
  ["HoDoKu's settings", java('sudoku.Options')],
  ['root element "java"', java('other.Bean')],
  [
    'a KSudoku shape',
    '<!DOCTYPE ksudoku-graph>\n<ksudoku-graph>\n<graph order="4"/>\n</ksudoku-graph>',
  ],
])('refuses once, as %s (%#)', (words, text) => {
  expect(readLines(text)).toEqual([expect.stringContaining(words)])
})

it('reads on after a refused document', () => {
  expect(readLines(`${TABLE}\n\n${LINE}`)).toEqual([expect.stringContaining('web page'), LINE])
})

it.each([
  `<pre>\n${ROWS.join('\n')}\n</pre>`,
  `<pre><code>${ROWS.join('\n')}</code></pre>`,
  `<pre class="grid">\n${ROWS.join('\n')}\n</pre>`,
  `<div class="post">\n<code>\n${ROWS.join('<br>\n')}\n</code>\n</div>`,
  `<br>\n${ROWS.join('<br />\n')}`,
  `<!DOCTYPE html>\n<html>\n<head><title>Easy</title></head>\n<body>\n<pre>\n${ROWS.join('\n')}\n</pre>\n</body>\n</html>`,
  `<html><body>\n<a href="https://www.sudokuwiki.org/sudoku.htm?bd=${LINE}">Easy</a>\n</body></html>`,
  `<!-- easy -->\n${LINE}`,
  `<sudoku>\n${ROWS.join('\n')}\n</sudoku>`,
  `<puzzle>${LINE}</puzzle>`,
  `<Ann> try this\n<Bob> ${LINE}`,
  `<https://example.org/>\n${LINE}`,
])('still reads a grid with a few tags round it, %#', (text) => {
  expect(readLines(text)).toEqual([LINE])
})
