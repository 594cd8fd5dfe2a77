import { readFile } from 'node:fs/promises'
import { init, type WrappedPdfiumModule } from '@embedpdf/pdfium'
import wasmPath from '@embedpdf/pdfium/pdfium.wasm?asset'
import { inMib } from '../../../src-shared/formats/limits'
import { PictureFault, TRY_A_SCREENSHOT } from '../fault'

interface Imports {
  readonly env: { emscripten_resize_heap(length: number): boolean }
}

/** TypeScript has its typings only among the DOM's. */
declare const WebAssembly: {
  compile(bytes: Uint8Array): Promise<object>
  Instance: new (module: object, imports: object) => { readonly exports: Record<string, never> }
}

/** A new PDFium, whose memory may grow to so many bytes. A small PDF can unpack to gigabytes. */
export async function startPdfium(memory: number): Promise<WrappedPdfiumModule> {
  const module = await WebAssembly.compile(await readFile(wasmPath))
  const pdfium = await init({
    print() {},
    printErr() {},
    instantiateWasm(imports, receive) {
      const { env } = imports as unknown as Imports
      const resize = env.emscripten_resize_heap
      env.emscripten_resize_heap = (length) => {
        if (length >>> 0 <= memory) return resize(length)
        throw new PictureFault(
          `needs over ${inMib(memory)} of memory to be drawn: ${TRY_A_SCREENSHOT}`,
        )
      }
      const instance = new WebAssembly.Instance(module, imports)
      receive(instance)
      return instance.exports
    },
  })
  pdfium.PDFiumExt_Init()
  return pdfium
}
