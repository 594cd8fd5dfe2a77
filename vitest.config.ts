import { defineConfig } from 'vitest/config'
import { assetPaths } from './scripts/asset-paths.mjs'
import { openCvAlias } from './scripts/opencv.mjs'
import { ensureAssembly } from './scripts/setup/assembly.mjs'

ensureAssembly()

export default defineConfig({
  plugins: [assetPaths],
  resolve: { alias: [openCvAlias] },
  test: {
    projects: [
      // The engine is pure, so its tests can share one loading of it, and its compiled code.
      {
        extends: true,
        test: { name: 'engine', include: ['src-shared/**/*.test.ts'], isolate: false },
      },
      {
        extends: true,
        test: { name: 'app', include: ['{src-main,src-renderer,scripts}/**/*.test.ts'] },
      },
    ],
    // The default leaves a core idle, which on two is half of them.
    maxWorkers: '100%',
    // No test measures speed: the limit only ends a hang.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
})
