import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['e2e/windows/*.test.ts'],
    globalSetup: 'e2e/windows/set-up.ts',
    setupFiles: ['build/data-folder.fixture.ts'],
    testTimeout: 180_000,
    // They share one Windows, with one registry.
    fileParallelism: false,
  },
});
