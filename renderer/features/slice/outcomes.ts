// The ways in which a cut leaves the slice view. Each remembers the grid, and resolves to whether it went ahead.
import { insertRects, setProperties } from '#shared/animation/edits';
import { createAnimation } from '#shared/animation/model';
import { foundSheet } from '#shared/animation/sheet-lookup';
import { writeAnimation } from '#shared/animation/write';
import { fileNameOf, stemOf } from '#shared/basics/paths';
import type { AnimationDocument } from '#shared/editing/animation-document';
import { animationsOf } from '#shared/sheet/cut';
import { activeDocument } from '../../animation/active';
import { edit } from '../../animation/editing';
import { bringIntoGame, fitterFor, freePlaces } from '../../animation/new-files';
import { openFiles, openUntitled } from '../../animation/opening';
import { rememberGrid } from '../../animation/sheets';
import { notify } from '../../core/notices';
import { refreshFolder } from '../../workspace/folders';
import { library } from '../../workspace/library';
import type { Slicer } from './slicer';
import { listsOf, MOST_ANIMATIONS, type SliceState } from './state';

export function countToCreate(state: SliceState): number {
  const lists = listsOf(state);
  return lists.length > MOST_ANIMATIONS ? 0 : lists.filter((_, index) => !state.skipped.has(index)).length;
}

/** The active document, if it is on the sheet being sliced. */
export function documentOnSheet({ editor, image }: Slicer): AnimationDocument | undefined {
  const active = activeDocument(editor.state);
  return foundSheet(active)?.path === image ? active : undefined;
}

export async function chooseFolder(slicer: Slicer): Promise<string | undefined> {
  const near = slicer.state.folder ?? slicer.image;
  const [chosen] = await slicer.editor.call('chooseToOpen', { kind: 'folder', near });
  if (chosen) slicer.set({ folder: chosen.path });
  return chosen?.path;
}

async function keepGrid(
  { editor, image: sliced, state: { folder, cut } }: Slicer,
  image = sliced,
): Promise<void> {
  if (folder && cut) await rememberGrid(editor, folder, image, cut.grid);
}

/** A name that a file has already gets a number: nothing is replaced. */
export async function createAnimations(slicer: Slicer): Promise<boolean> {
  const { editor, image, state } = slicer;
  if (countToCreate(state) === 0) return false;
  const folder = state.folder ?? (await chooseFolder(slicer));
  if (!folder) return false;

  const naming = { names: state.names[state.grouping], stem: stemOf(image) };
  const animations = animationsOf(listsOf(state), naming, { colorKey: state.key?.color }).filter(
    (_, index) => !state.skipped.has(index),
  );
  const places = await freePlaces(
    editor,
    folder,
    animations.map(({ name }) => ({ stem: name, name })),
  );
  const first = places[0]?.path ?? '';
  const sheet = await bringIntoGame(editor, image, folder);
  const fit = await fitterFor(editor, first, sheet);
  const files = animations.map((animation, index) => {
    const { path = '', name = animation.name } = places[index] ?? {};
    return { path, text: writeAnimation(fit(setProperties(animation, { name }))) };
  });
  await editor.inTurn(() => editor.call('createFiles', { folder, files }));

  await keepGrid(slicer, sheet);
  await refreshFolder(editor, folder);
  await openFiles(editor, [first]);
  const params = { count: files.length, name: fileNameOf(first), folder: fileNameOf(folder) };
  notify(editor, { key: 'slice.created', params });
  return true;
}

export async function addPicks(slicer: Slicer): Promise<boolean> {
  const { picked, key } = slicer.state;
  // The cut that was waited for may have cleared them.
  if (picked.length === 0) return false;
  edit(slicer.editor, 'step.addFrames', (animation, ids) =>
    setProperties(insertRects(animation, ids, picked), { colorKey: key?.color }),
  );
  await keepGrid(slicer);
  return true;
}

export async function drawByHand(slicer: Slicer): Promise<boolean> {
  const { editor, image, state } = slicer;
  await keepGrid(slicer);
  if (documentOnSheet(slicer)) return true;
  // An untitled animation snaps to the grid of the library's folder.
  if (state.folder) library.set(editor, { folder: state.folder });
  const name = editor.translate('app.untitled');
  openUntitled(editor, createAnimation({ name, texturePath: image, colorKey: state.key?.color }));
  return true;
}
