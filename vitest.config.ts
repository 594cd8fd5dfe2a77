import { defineConfig } from 'vitest/config'
import { assetPaths } from './scripts/asset-paths.mjs'
import { openCvAlias } from './scripts/opencv-alias.mjs'

export default defineConfig({
  plugins: [assetPaths],
  resolve: { alias: [openCvAlias] },
  test: {
    include: ['{src-shared,src-main,src-renderer,scripts}/**/*.test.ts'],
    // The default leaves a core idle, which on two is half of them.
    maxWorkers: '100%',
    // No test measures speed: the limit only ends a hang.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
})
