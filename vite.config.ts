import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  plugins: [sveltekit()],
  test: {
    include: ['tests/{unit,programs,package,firefox}/**/*.test.js'],
    testTimeout: 60_000,
    maxWorkers: '100%',
  },
});
