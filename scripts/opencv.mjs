import { fileURLToPath } from 'node:url'

/** For Vite's `resolve.alias`. The file that it names says why. */
export const openCvAlias = {
  find: /^@techstark\/opencv-js$/,
  replacement: fileURLToPath(new URL('../src-main/picture/opencv-module.cjs', import.meta.url)),
}

const EMBEDDED = /"data:application\/octet-stream;base64,(AGFzbQ[^"]*)"/
const FILE = 'opencv.wasm'

/**
 * A plugin that gives OpenCV's WebAssembly a file of its own, which Emscripten then reads from beside
 * the script. As base64 in the script it is a third larger, and slow to parse.
 * @type {import('vite').Plugin}
 */
export const openCvWasm = {
  name: 'opencv-wasm',
  transform: {
    filter: { id: /opencv-js\/dist\/opencv\.js$/ },
    handler(code) {
      const [text, base64] = EMBEDDED.exec(code) ?? this.error('OpenCV embeds no WebAssembly')
      const source = Buffer.from(base64, 'base64')
      this.emitFile({ type: 'asset', fileName: `chunks/${FILE}`, source })
      return code.replace(text, JSON.stringify(FILE))
    },
  },
}
