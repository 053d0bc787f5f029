import { isAbsoluteAnywhere, pathFrom, pathTo } from '../basics/paths';
import { allIds, setProperties, updateKeyframes } from './edits';
import type { Animation } from './model';

/** Still naming the file that it was imported from, once it has gone from one folder to another. */
export function withOriginCarried(animation: Animation, from: string | undefined, to: string): Animation {
  const { origin } = animation;
  if (!origin || from === undefined || from === to || isAbsoluteAnywhere(origin.path)) return animation;
  const whole = pathFrom(from, origin.path);
  const way = pathTo(to, whole) || '.';
  // No relative path leads to another drive.
  return setProperties(animation, { origin: { ...origin, path: pathFrom(to, way) === whole ? way : whole } });
}

/** As if it had been cut in Keyreel. */
export function withoutOrigin(animation: Animation): Animation {
  const plain = updateKeyframes(animation, allIds(animation), () => ({ pose: undefined }));
  return setProperties(plain, { origin: undefined });
}
