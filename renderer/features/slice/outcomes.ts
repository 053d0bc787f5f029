// What the picked sprites, or all the moves, become.
import { insertArtistRects } from '#shared/animation/cells';
import { setProperties } from '#shared/animation/edits';
import { createAnimation } from '#shared/animation/model';
import { sameSize } from '#shared/basics/geometry';
import { fileNameOf, folderOf, stemOf } from '#shared/basics/paths';
import { Queue } from '#shared/basics/queue';
import { playsOnce } from '#shared/character/guess/names';
import { hasEdits } from '#shared/editing/document';
import { homeOfMoves } from '#shared/project/homes';
import { documentById } from '#shared/project/project';
import { animationsOf } from '#shared/sheet/cut';
import { withMoves, type Move } from '#shared/sheet/map/moves';
import { hasDocument } from '../../animation/active';
import { edit } from '../../animation/editing';
import { freePlaces } from '../../animation/new-files';
import { createMoves } from '../../animation/new-moves';
import { openUntitled } from '../../animation/opening';
import { transport } from '../../animation/playback';
import { rememberGrid } from '../../animation/sheets';
import { prefersStillness } from '../../core/appearance';
import { isIn } from '../../core/contexts';
import type { Editor } from '../../core/editor';
import { service } from '../../core/extending';
import { focusPanel } from '../../core/focus';
import { notify } from '../../core/notices';
import type { EditorState } from '../../core/state';
import { lastWords } from '../../workspace/closing';
import { openDocuments } from '../../workspace/documents';
import { refreshFolder } from '../../workspace/folders';
import { library } from '../../workspace/library';
import { activate, removeTabs } from '../../workspace/tabs';
import { cutterOf } from './cutter';
import { leave } from './leaving';
import { changeMap, settleSheet } from './map-document';
import { askForName, keepName } from './picks';
import { colorKeyOf, gridOf, layoutOf, movesIn, movesToMake, pickedMove, picksOf } from './seen';
import { isSlicing, slicing } from './state';

/** The designer goes on to the next move while files are written, and they come in the order named, even at a quit. */
const makingOf = service((editor) => {
  const queue = new Queue();
  lastWords.add(editor, () => queue.add(() => Promise.resolve()));
  return queue;
});

/** For a move that is given no name. It goes by its place on the sheet, so making one renumbers no other. */
export function usualName(state: EditorState, { sprites: [first] }: Move): string {
  const [stem, { groups }] = [stemOf(slicing.of(state).image), layoutOf(state)];
  const number = groups.findIndex((group) => first && group.includes(first)) + 1;
  return groups.length > 1 ? `${stem}-${number}` : stem;
}

export async function chooseFolder(editor: Editor): Promise<string | undefined> {
  const { folder, image } = slicing.of(editor.state);
  const [chosen] = await editor.call('chooseToOpen', { kind: 'folder', near: folder ?? image });
  if (chosen) slicing.set(editor, { folder: chosen.path, isFolderGuessed: false });
  return chosen?.path;
}

/** Keyframes snap to it from now on. Gives the sheet's path in its game. */
async function keepGrid(editor: Editor): Promise<string> {
  const [{ folder }, grid] = [slicing.of(editor.state), gridOf(editor.state)];
  const image = await settleSheet(editor);
  if (folder) await rememberGrid(editor, folder, image, grid);
  return image;
}

/** Gives the new files. A name that a file has already gets a number: nothing is replaced. */
async function writeMoves(editor: Editor, folder: string, moves: readonly Move[]): Promise<string[]> {
  const [grid, key, arrival] = [gridOf(editor.state), colorKeyOf(editor.state), settleSheet(editor)];
  const lists = moves.map(({ sprites }) => sprites);
  const animations = animationsOf(lists, { names: moves.map(({ name = '' }) => name), stem: '' });
  const isGrid = grid && lists.flat().every((sprite) => sameSize(sprite, grid));

  return makingOf(editor).add(async () => {
    const image = await arrival;
    const places = await freePlaces(
      editor,
      folder,
      animations.map(({ name }) => ({ stem: name, name })),
    );
    const placed = animations.map((animation, index) => {
      const { path = '', name = animation.name } = places[index] ?? {};
      return { path, animation: setProperties(animation, { name, loop: !playsOnce(name) }) };
    });
    const sheet = { image, key: key?.color, tolerance: key?.tolerance, isGrid };
    const paths = await createMoves(editor, { ...sheet, folder, moves: placed });
    await rememberGrid(editor, folder, image, grid);
    await refreshFolder(editor, folder);
    return paths;
  });
}

/** Eleven moves in a row must not leave eleven tabs. */
async function showMade(editor: Editor, path: string, isStillHere: () => boolean): Promise<void> {
  // Its tab would close another sheet, which can open during any wait.
  const isAtOtherSheet = () => isSlicing(editor.state) && !isStillHere();
  if (isAtOtherSheet()) return;
  const [made] = await openDocuments(editor, [path]);
  // Another tab would cancel the drag over the next move's sprites.
  await editor.until((state) => !isIn(state, 'drag'));
  if (isAtOtherSheet()) return;
  activate(editor, made?.id);
  transport.set(editor, { isPlaying: !prefersStillness() });
  const last = documentById(editor.state, slicing.of(editor.state).madeTab);
  if (last && !hasEdits(last) && last.path !== path) removeTabs(editor, [last.id]);
  if (isSlicing(editor.state)) slicing.set(editor, { madeTab: editor.state.activeId });
}

/** Gives the test of whether the designer is still at the sheet that shows now. */
function stayAtSheet(editor: Editor): () => boolean {
  const { visit } = slicing.of(editor.state);
  return () => slicing.of(editor.state).visit === visit;
}

/** The first moves of a sheet decide where all of them go. */
function settleFolder(editor: Editor, moves: readonly Move[]): void {
  const { folder, image, isFolderGuessed } = slicing.of(editor.state);
  if (!folder || !isFolderGuessed) return;
  const names = moves.flatMap(({ name }) => name ?? []);
  slicing.set(editor, { folder: homeOfMoves(editor.state, folder, image, names), isFolderGuessed: false });
}

/** Their sprites count as used from the first moment. Gives the files, or none if no folder was chosen. */
async function make(editor: Editor, given: readonly Move[], onBegun?: () => void): Promise<string[]> {
  settleFolder(editor, given);
  const folder = slicing.of(editor.state).folder ?? (await chooseFolder(editor));
  if (!folder) return [];
  const named = (move: Move) => (move.name?.trim() ? move.name : usualName(editor.state, move));
  const moves: Move[] = given.map((move) => ({ ...move, name: named(move) }));
  const [making, isStillHere] = [() => slicing.of(editor.state).making, stayAtSheet(editor)];
  slicing.set(editor, { making: [...making(), ...moves], typed: undefined });
  const writing = writeMoves(editor, folder, moves);
  onBegun?.();
  try {
    const paths = await writing;
    await showMade(editor, paths[0] ?? '', isStillHere);
    return paths;
  } catch (error) {
    // They are listed again, and keep the names that were typed.
    if (isStillHere())
      changeMap(editor, 'step.nameMove', (map) => withMoves(map, layoutOf(editor.state), given));
    throw error;
  } finally {
    slicing.set(editor, { making: making().filter((move) => !moves.includes(move)) });
  }
}

function tellOf(editor: Editor, paths: readonly string[]): void {
  const [first = ''] = paths;
  const params = { count: paths.length, name: fileNameOf(first), folder: fileNameOf(folderOf(first)) };
  // One for each move would pile up over the list that the designer is working in.
  notify(editor, { key: 'slice.created', params }, 'info', 'created');
}

/** Makes an animation of the picks, and goes on to the move after them. After the sheet's last, the visit is over. */
export async function createPicked(editor: Editor): Promise<void> {
  const { state } = editor;
  const [sprites, { sprites: all }] = [picksOf(state), layoutOf(state)];
  const name = slicing.of(state).typed ?? pickedMove(state)?.name;
  const last = sprites.at(-1);
  const isStillHere = stayAtSheet(editor);
  if (!last) return;

  const [path] = await make(editor, [{ name, sprites }], () => {
    const left = movesIn(editor.state).filter(({ isSkipped }) => !isSkipped);
    const next =
      left.find(({ sprites: [first] }) => first && all.indexOf(first) > all.indexOf(last)) ?? left[0];
    slicing.set(editor, { picked: next?.sprites ?? [], cursor: undefined });
    if (next) askForName(editor);
    else focusPanel(editor, 'sheet');
  });
  if (!path) return;
  const isLast = movesIn(editor.state).length + slicing.of(editor.state).making.length === 0;
  // The library shows the new file, so only a name that had to change needs a word.
  if (name?.trim() && stemOf(path) !== name.trim()) tellOf(editor, [path]);
  if (isLast && isStillHere() && picksOf(editor.state).length === 0) leave(editor);
}

export async function createAll(editor: Editor): Promise<void> {
  const isStillHere = stayAtSheet(editor);
  keepName(editor);
  await cutterOf(editor).settled();
  const moves = movesToMake(editor.state);
  const paths = moves.length > 0 && isStillHere() ? await make(editor, moves) : [];
  if (paths.length === 0) return;
  tellOf(editor, paths);
  if (isStillHere()) leave(editor);
}

/** To the open animation, which is on this sheet. */
export async function addPicks(editor: Editor): Promise<void> {
  const [picks, colorKey] = [picksOf(editor.state), colorKeyOf(editor.state)?.color];
  edit(editor, 'step.addFrames', (animation, ids) => {
    const added = insertArtistRects(animation, ids, picks);
    return added.bakedFrom ? added : setProperties(added, { colorKey });
  });
  slicing.set(editor, { picked: [], typed: undefined });
  await keepGrid(editor);
}

export async function drawByHand(editor: Editor): Promise<void> {
  const [{ folder }, colorKey] = [slicing.of(editor.state), colorKeyOf(editor.state)?.color];
  const [isOnSheet, texturePath] = [hasDocument(editor.state), await keepGrid(editor)];
  leave(editor);
  if (isOnSheet) return;
  openUntitled(editor, createAnimation({ name: editor.translate('app.untitled'), texturePath, colorKey }));
  // An untitled animation snaps to the grid of the library's folder.
  if (folder) library.set(editor, { folder });
}
