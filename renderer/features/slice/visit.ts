// One visit to a sheet's sprites, from opening its map to giving the window back.
import { fileNameOf, folderOf } from '#shared/basics/paths';
import { selectionOf } from '#shared/editing/selection';
import { documentById, gameAround, projectAnimationOf, settingsOf } from '#shared/project/project';
import { isOnSheet } from '#shared/project/sprite-maps';
import { activeDocument } from '../../animation/active';
import { contexts } from '../../core/contexts';
import type { Editor } from '../../core/editor';
import { closeAbove, SLOTS } from '../../core/slots';
import type { EditorState } from '../../core/state';
import { dropDocuments } from '../../workspace/documents';
import { refreshFolder } from '../../workspace/folders';
import { library } from '../../workspace/library';
import { folderWatchers } from '../../workspace/outside-changes';
import { shownCompanion } from '../../workspace/steps';
import { activate } from '../../workspace/tabs';
import { SLICER_CONTEXTS } from './commands';
import { cutterOf } from './cutter';
import { leave } from './leaving';
import { mapDocument, openMap } from './map-document';
import { isSlicing, NO_VISIT, ORDER, slicing, uncover, type SliceSource } from './state';

/** Settles when the designer has left. */
export async function visitSheet(editor: Editor, source: SliceSource): Promise<void> {
  const id = await openMap(editor, source);
  const { folder, image } = source;
  const showsOtherSheet = (state: EditorState): boolean => {
    const active = activeDocument(state);
    const paths = [image, slicing.of(state).image];
    return active !== undefined && !paths.some((path) => isOnSheet(projectAnimationOf(active), path));
  };
  if (folder) await refreshFolder(editor, folder);
  if (isSlicing(editor.state)) leave(editor);

  const remembered = settingsOf(editor.state, editor.state.folders[folder ?? '']).grids?.[fileNameOf(image)];
  const tab = editor.state.activeId;
  shownCompanion.set(editor, { id });
  slicing.set(editor, {
    ...NO_VISIT,
    ...source,
    remembered,
    isOpen: true,
    asksForName: true,
    visit: crypto.randomUUID(),
  });
  // A frame view that had no animation to show would come back over the sprites with the first move.
  closeAbove(editor, SLOTS.centre, ORDER);
  // The library and the timeline show only what is about this sheet.
  if (showsOtherSheet(editor.state)) activate(editor, undefined);
  if (!editor.state.activeId) library.set(editor, { selection: selectionOf() });
  if (gameAround(editor.state, folder)?.kind !== 'game')
    library.set(editor, { folder: folder ?? folderOf(image) });
  uncover(editor);

  const stops = [
    ...SLICER_CONTEXTS.map((context) => contexts.add(editor, context)),
    cutterOf(editor).follow(),
    followSheet(editor),
    editor.observe(
      (state) => isSlicing(state) && (showsOtherSheet(state) || !mapDocument(state)),
      (isOver) => isOver && leave(editor),
    ),
  ];
  await new Promise<void>((resolve) => {
    const end = () => {
      for (const stop of stops) stop();
      closeMap(editor, id);
      slicing.set(editor, NO_VISIT);
      if (!editor.state.activeId && documentById(editor.state, tab)) activate(editor, tab);
      resolve();
    };
    stops.push(editor.observe(isSlicing, (isOpen) => !isOpen && end()));
  });
}

/** A map that has a file stays open out of sight, so that the next visit can still undo. */
function closeMap(editor: Editor, id: string): void {
  const document = mapDocument(editor.state);
  if (document && !document.path && document.history.past.length === 0) dropDocuments(editor, [id]);
  shownCompanion.set(editor, { id: undefined });
}

/** The artist may save the sheet meanwhile. */
const followSheet = (editor: Editor) =>
  folderWatchers.add(editor, {
    foldersIn: (state) => [folderOf(slicing.of(state).image)],
    onChange(change) {
      if (change.hasChanged(slicing.of(editor.state).image)) cutterOf(editor).refresh();
    },
  });
