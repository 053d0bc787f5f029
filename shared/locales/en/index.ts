import { faults } from './faults';
import { problems } from './problems';

export const en = {
  ...faults,
  ...problems,
};
