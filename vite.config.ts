import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  plugins: [sveltekit()],
  test: {
    include: ['tests/{unit,programs,recipes,package,firefox}/**/*.test.js'],
    testTimeout: 60_000,
    maxWorkers: '100%',
    // Modules are then loaded, and Python started, once for each core and not for each file.
    isolate: false,
    setupFiles: 'tests/support/restore-globals.js',
  },
});
