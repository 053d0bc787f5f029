import { commands } from './commands';
import { editor } from './editor';
import { faults } from './faults';
import { problems } from './problems';

export const en = {
  ...commands,
  ...editor,
  ...faults,
  ...problems,
};
