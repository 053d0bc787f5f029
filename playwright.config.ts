import { resolve } from 'node:path';
import { defineConfig } from '@playwright/test';

// The console modes that tests run must keep out of the user's own data folder. Each run clears this one.
process.env.KEYREEL_DATA = resolve('test-results/data');

export default defineConfig({
  testDir: 'e2e',
  testMatch: '*.spec.ts',
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  forbidOnly: true,
  reporter: 'list',
});
