import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { directlyUsed, noticesText } from './notices.mjs'

const notices = noticesText().split(/^=+\n(?=\S+ \d)/m)
const noticeOf = (name: string) => notices.find((notice) => notice.startsWith(`${name} `))

test.each([
  ['tinypool', 'Permission is hereby granted'],
  ['esm-env', 'Permission is hereby granted'],
  ['svelte', 'Permission is hereby granted'],
  ['electron', 'Copyright (c) Electron contributors'],
  ['@lucide/svelte', 'ISC License'],
  ['@fontsource-variable/inter', 'SIL OPEN FONT LICENSE'],
  ['@embedpdf/pdfium', 'PDFium Authors'],
  ['@embedpdf/pdfium', 'The FreeType Project LICENSE'],
  ['@jsquash/jpeg', 'libjpeg-turbo Licenses'],
  ['@jsquash/png', 'Apache License'],
  ['@jsquash/webp', 'Copyright (c) 2010, Google Inc.'],
  ['@techstark/opencv-js', 'OpenCV team'],
  ['onnxruntime-web', 'Copyright (c) Microsoft Corporation'],
  ['onnxruntime-web', 'Mozilla Public License'],
])('the licence of %s is given in full', (name, words) => {
  expect(noticeOf(name)).toContain(words)
})

test('what the networks were trained on is credited', () => {
  expect(noticesText()).toContain(readFileSync('src-main/picture/cells/CREDITS.txt', 'utf8').trim())
})

test('tools that do not ship are left out', () => {
  expect(['vitest', 'eslint', '@electron/get'].filter(noticeOf)).toEqual([])
})

test('the manual lists every package that the app uses directly', () => {
  const manual = readFileSync('docs/notices.md', 'utf8')
  expect(directlyUsed().filter((name) => !manual.includes(`\`${name}\``))).toEqual([])
})
