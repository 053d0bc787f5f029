// Each picture is made by a test of its own, so it has a fresh window, and one that fails stops no other.
import { defineConfig } from '@playwright/test';
import journeys from '../../playwright.config';

export default defineConfig(journeys, { testDir: '.', testMatch: '*.picture.ts', timeout: 240_000 });
