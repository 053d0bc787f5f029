import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{shared,electron,renderer,runtime,build}/**/*.test.ts'],
    setupFiles: ['build/data-folder.fixture.ts'],
    testTimeout: 60_000,
    // The default leaves a core free, which on a small machine is half of them.
    maxWorkers: '100%',
  },
});
