import { again } from './again';
import { ase } from './ase';
import { atlases } from './atlases';
import { atlasJson } from './atlas-json';
import { character } from './character';
import { commands } from './commands';
import { directions } from './directions';
import { editor } from './editor';
import { exchange } from './exchange';
import { exporting } from './exporting';
import { faults } from './faults';
import { formats } from './formats';
import { godot } from './godot';
import { lanes } from './lanes';
import { layout } from './layout';
import { marks } from './marks';
import { motion } from './motion';
import { moves } from './moves';
import { movies } from './movies';
import { playtest } from './playtest';
import { problems } from './problems';
import { project } from './project';
import { relink } from './relink';
import { sheet } from './sheet';
import { sheetViews } from './sheet-views';
import { sounds } from './sounds';
import { steady } from './steady';
import { system } from './system';
import { useInGame } from './use-in-game';

export const en = {
  ...again,
  ...ase,
  ...atlases,
  ...atlasJson,
  ...character,
  ...commands,
  ...directions,
  ...editor,
  ...exchange,
  ...exporting,
  ...faults,
  ...formats,
  ...godot,
  ...lanes,
  ...layout,
  ...marks,
  ...motion,
  ...moves,
  ...movies,
  ...playtest,
  ...problems,
  ...project,
  ...relink,
  ...sheet,
  ...sheetViews,
  ...sounds,
  ...steady,
  ...system,
  ...useInGame,
};
