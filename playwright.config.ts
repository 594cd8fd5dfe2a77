import { defineConfig } from '@playwright/test'

// Tests on one display share its keyboard focus and its clipboard, so each worker has its own.
const { SECOND_DISPLAY, TEST_PARALLEL_INDEX } = process.env
if (SECOND_DISPLAY && TEST_PARALLEL_INDEX === '1') process.env.DISPLAY = SECOND_DISPLAY

export default defineConfig({
  testDir: 'e2e',
  workers: SECOND_DISPLAY ? 2 : 1,
  // No test measures speed: the limits only end a hang.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
})
