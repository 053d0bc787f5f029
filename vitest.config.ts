import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['{shared,electron,renderer,build}/**/*.test.ts'], testTimeout: 60_000 },
});
