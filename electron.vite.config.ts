import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';
import { checkTranslations } from './build/check-translations';

/** The bundled libraries' licences require their notices to go with them. */
const license = { fileName: 'LICENSES.md' };

export default defineConfig({
  main: {
    build: {
      target: 'node20',
      minify: true,
      license,
      // What `shared/` imports late for the window's sake, main may well need at once.
      rolldownOptions: {
        input: { main: 'electron/main.ts' },
        output: { keepNames: true },
        checks: { ineffectiveDynamicImport: false },
      },
    },
  },
  preload: {
    // A sandboxed preload script cannot be a module.
    build: { rolldownOptions: { input: { preload: 'electron/preload.ts' }, output: { format: 'cjs' } } },
  },
  renderer: {
    root: 'renderer',
    plugins: [react(), checkTranslations()],
    build: {
      target: 'chrome146',
      minify: true,
      license,
      // The content security policy allows no data: addresses.
      assetsInlineLimit: 0,
      chunkSizeWarningLimit: 1_000,
      // With their names, functions can be found from a leak's or an error's stack.
      rolldownOptions: {
        input: 'renderer/index.html',
        output: {
          keepNames: true,
          // One file for all that the first screen needs: each request is a trip to the main process.
          codeSplitting: { groups: [{ name: 'editor', tags: ['$initial'] }] },
        },
      },
    },
  },
});
