import binaryen from 'assemblyscript/binaryen'
import { Transform } from 'assemblyscript/transform'

/** Inlines every call. V8 does not, and saves all its vector registers round each one. */
export default class extends Transform {
  /**
   * @override
   * @param {binaryen.Module} module
   */
  afterCompile(module) {
    binaryen.setAlwaysInlineMaxSize(10_000)
    module.runPasses(['inlining', 'inlining'])
  }
}
