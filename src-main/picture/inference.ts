import { readFile } from 'node:fs/promises'
import wasmPath from 'onnxruntime-web/ort-wasm-simd-threaded.wasm?asset'
import { env, InferenceSession } from 'onnxruntime-web/wasm'

export { type InferenceSession, Tensor } from 'onnxruntime-web/wasm'

let configured: Promise<void> | undefined

async function configure(): Promise<void> {
  env.logLevel = 'fatal'
  // Given its binary and one thread, the runtime fetches nothing and starts no worker.
  env.wasm.numThreads = 1
  env.wasm.wasmBinary = await readFile(wasmPath)
}

/** Loads an ONNX file, whose path comes from `import path from './network.onnx?asset'`. */
export async function loadNetwork(path: string): Promise<InferenceSession> {
  await (configured ??= configure())
  // Optimising networks this small takes longer than it saves.
  const options = {
    executionProviders: ['wasm'],
    graphOptimizationLevel: 'disabled',
    logSeverityLevel: 4,
  } as const
  return InferenceSession.create(await readFile(path), options)
}
