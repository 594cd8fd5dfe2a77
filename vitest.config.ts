import { defineConfig } from 'vitest/config'
import { assetPaths } from './scripts/asset-paths.mjs'
import { openCvAlias } from './scripts/opencv.mjs'
import { ensureAssembly } from './scripts/setup/assembly.mjs'

ensureAssembly()

/** Each takes over 10 s. `npm test` leaves them to `npm run test:slow`. */
const SLOW = [
  'src-main/picture/read-grids.test.ts',
  'src-main/workers/jobs/new-game.test.ts',
  'src-shared/analysis/{forgery,hint,paths,review,review-fuzz,rule-parts,variant-paths,variants}.test.ts',
  'src-shared/explain/notation.test.ts',
  'src-shared/generate/variants/setter.test.ts',
  'src-shared/guide/{guide,practice}.test.ts',
  'src-shared/logic/rating/climb.test.ts',
  'src-shared/logic/techniques/exotic/rank-zero.test.ts',
  'src-shared/setting/setting.test.ts',
]

export default defineConfig({
  plugins: [assetPaths],
  resolve: { alias: [openCvAlias] },
  test: {
    projects: [
      // The engine is pure, so its tests can share one loading of it, and its compiled code.
      {
        extends: true,
        test: {
          name: 'engine',
          include: ['src-shared/**/*.test.ts'],
          exclude: SLOW,
          isolate: false,
        },
      },
      {
        extends: true,
        test: {
          name: 'app',
          include: ['{src-main,src-renderer,scripts}/**/*.test.ts'],
          exclude: SLOW,
        },
      },
      { extends: true, test: { name: 'slow', include: SLOW, isolate: false } },
    ],
    // The default leaves a core idle, which on two is half of them.
    maxWorkers: '100%',
    // No test measures speed: the limit only ends a hang.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
})
