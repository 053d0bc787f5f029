import { character } from './character';
import { commands } from './commands';
import { directions } from './directions';
import { editor } from './editor';
import { exchange } from './exchange';
import { faults } from './faults';
import { formats } from './formats';
import { lanes } from './lanes';
import { motion } from './motion';
import { moves } from './moves';
import { playtest } from './playtest';
import { marks } from './marks';
import { problems } from './problems';
import { project } from './project';
import { relink } from './relink';
import { sheet } from './sheet';
import { sheetViews } from './sheet-views';
import { sounds } from './sounds';
import { steady } from './steady';
import { useInGame } from './use-in-game';

export const en = {
  ...character,
  ...commands,
  ...directions,
  ...editor,
  ...exchange,
  ...faults,
  ...formats,
  ...lanes,
  ...motion,
  ...moves,
  ...playtest,
  ...marks,
  ...problems,
  ...project,
  ...relink,
  ...sheet,
  ...sheetViews,
  ...sounds,
  ...steady,
  ...useInGame,
};
