import { readAnimation } from '../../shared/animation/read';

/** Saves the active tab, and gives what its file then holds. */
export async function savedAnimation(editor, files, name = 'walk.xml') {
  await editor.settle();
  await editor.save();
  return readAnimation(files.read(name));
}

const saved = (describe) => async (editor, files, name?) =>
  (await savedAnimation(editor, files, name)).keyframes.map(describe);

export const savedTimes = saved(({ time }) => time);
export const savedRects = saved(({ x, y, width, height }) => [x, y, width, height]);
/** Which cell of the sample sheet each keyframe shows, from 1. */
export const savedCells = saved(({ x }) => x / 32 + 1);
