import { commands } from './commands';
import { editor } from './editor';
import { exchange } from './exchange';
import { faults } from './faults';
import { formats } from './formats';
import { playtest } from './playtest';
import { marks } from './marks';
import { problems } from './problems';
import { project } from './project';
import { relink } from './relink';
import { sheet } from './sheet';
import { sheetViews } from './sheet-views';
import { steady } from './steady';

export const en = {
  ...commands,
  ...editor,
  ...exchange,
  ...faults,
  ...formats,
  ...playtest,
  ...marks,
  ...problems,
  ...project,
  ...relink,
  ...sheet,
  ...sheetViews,
  ...steady,
};
