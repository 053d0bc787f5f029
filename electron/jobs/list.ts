import { bakeInJob } from './bake/bake';
import { runExport } from './export';
import { fitHurtBoxOn } from './hurt-box';
import { planImport } from './import';
import { lookAtOrigin } from './look-at-origin';
import { relinkImages } from './relink';
import { sliceImage, splitInImage, spritesInImage } from './slice';
import { steadyOnImage } from './steady';

/** The long work that the window can hand to another process. The console modes call the same functions. */
export const JOBS = {
  sliceImage,
  spritesInImage,
  splitInImage,
  steadyOnImage,
  bakeInJob,
  relinkImages,
  planImport,
  lookAtOrigin,
  runExport,
  fitHurtBoxOn,
};

export type JobName = keyof typeof JOBS;
export type JobRequest<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type JobResult<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;
