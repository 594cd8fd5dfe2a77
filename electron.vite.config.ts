import { svelte } from '@sveltejs/vite-plugin-svelte'
import { defineConfig } from 'electron-vite'
import { openCvAlias, openCvWasm } from './scripts/opencv.mjs'

export default defineConfig({
  // One build serves the app and the command line, so they share the engine and the readers.
  main: {
    // The picture reader's libraries can fetch their WebAssembly. They are handed it, and lose the means.
    define: { fetch: 'undefined' },
    resolve: { alias: [openCvAlias] },
    plugins: [openCvWasm],
    build: {
      // These are dozens of small modules, which would add a fifth to the command line's start.
      externalizeDeps: {
        exclude: ['@exodus/bytes', 'entities', 'htmlparser2', 'json5', 'valibot'],
      },
      rollupOptions: { input: { index: 'src-main/index.ts', cli: 'src-main/cli/main.ts' } },
    },
  },
  // A sandboxed preload must be a single CommonJS file.
  preload: {
    build: {
      externalizeDeps: false,
      rollupOptions: { input: { index: 'src-main/preload.ts' }, output: { format: 'cjs' } },
    },
  },
  renderer: {
    root: 'src-renderer',
    plugins: [svelte({ configFile: false })],
    // The content security policy allows no inlined font.
    build: {
      minify: true,
      assetsInlineLimit: 0,
      rollupOptions: { input: 'src-renderer/index.html' },
    },
  },
})
