import { fileURLToPath } from 'node:url'

/** For Vite's `resolve.alias`. The file that it names says why. */
export const openCvAlias = {
  find: /^@techstark\/opencv-js$/,
  replacement: fileURLToPath(new URL('../src-main/picture/opencv-module.cjs', import.meta.url)),
}
