import { test as base } from '../support/test';
import { InstalledProgram } from './program';

export { expect } from '../support/test';

export const test = base.extend({
  /** Makes an `InstalledProgram`, whose windows are closed after the test. */
  installed: async ({ files, display }, use) => {
    const programs = [];
    await use((where) => {
      programs.push(new InstalledProgram({ files, display }, where));
      return programs.at(-1);
    });
    for (const program of programs) await program.stop();
  },
});
