import { range } from '../../../src-shared/model/geometry'
import { type InferenceSession, loadNetwork, Tensor } from '../inference'
import { type Crop, networkInput } from './ink'
import notesPath from './notes.onnx?asset'
import symbolsPath from './symbols.onnx?asset'

/** The outputs of each network, as `scripts/train/networks.py` names them. */
interface Outputs {
  symbols: 'symbol' | 'handwritten' | 'turn'
  notes: 'marks' | 'walls' | 'tens' | 'units'
}

export type Logits<Network extends keyof Outputs> = Record<Outputs[Network], number[]>

const PATHS = { symbols: symbolsPath, notes: notesPath }
const sessions: Partial<Record<keyof Outputs, Promise<InferenceSession>>> = {}

const sessionOf = (network: keyof Outputs): Promise<InferenceSession> =>
  (sessions[network] ??= loadNetwork(PATHS[network]))

/** Loads ahead of the first `infer`. */
export const loadNetworks = (): Promise<unknown> => sessionOf('symbols')

/** So many cells at once keep the runtime's memory small, whatever the grid's size. */
const BATCH = 27

/** What a network makes of each crop. */
export async function infer<Network extends keyof Outputs>(
  network: Network,
  crops: readonly Crop[],
  gridPeak: number,
): Promise<Logits<Network>[]> {
  const session = await sessionOf(network)
  const answers: Logits<Network>[] = []
  for (let from = 0; from < crops.length; from += BATCH) {
    const batch = crops.slice(from, from + BATCH)
    const { side } = batch[0]
    const outputs = await session.run({
      ink: new Tensor('float32', networkInput(batch, gridPeak), [batch.length, 1, side, side]),
    })
    for (const index of range(batch.length)) {
      const parts = Object.entries(outputs).map(([name, { data, dims }]) => [
        name,
        [...(data as Float32Array).subarray(index * dims[1], (index + 1) * dims[1])],
      ])
      answers.push(Object.fromEntries(parts) as Logits<Network>)
    }
  }
  return answers
}

export const sigmoid = (logit: number): number => 1 / (1 + Math.exp(-logit))

export function softmax(logits: readonly number[]): number[] {
  const most = Math.max(...logits)
  const weights = logits.map((logit) => Math.exp(logit - most))
  const total = weights.reduce((sum, weight) => sum + weight)
  return weights.map((weight) => weight / total)
}
