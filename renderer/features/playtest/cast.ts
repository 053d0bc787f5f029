import { stemOf } from '#shared/basics/paths';
import type { Cast } from '#shared/project/cast';

export const nameOf = ({ clips, effects }: Cast, file = ''): string =>
  (clips.get(file) ?? effects.get(file))?.name || stemOf(file);
