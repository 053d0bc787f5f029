import { animationChange } from './animations';
import { writeFiles } from './writer/write';

export const saveAnimation = (path, animation) => writeFiles([animationChange(path, animation, 'anything')]);
