import { Slice } from '../../core/extending';

export const previewing = new Slice<{ readonly isFlipped: boolean }>({ isFlipped: false });
