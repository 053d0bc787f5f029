import { commands } from './commands';
import { editor } from './editor';
import { exchange } from './exchange';
import { faults } from './faults';
import { formats } from './formats';
import { playtest } from './playtest';
import { marks } from './marks';
import { problems } from './problems';
import { project } from './project';
import { sheet } from './sheet';
import { sheetViews } from './sheet-views';

/** Model-written, and not yet read by a native speaker. */
export const zh = {
  ...commands,
  ...editor,
  ...exchange,
  ...faults,
  ...formats,
  ...playtest,
  ...marks,
  ...problems,
  ...project,
  ...sheet,
  ...sheetViews,
};
