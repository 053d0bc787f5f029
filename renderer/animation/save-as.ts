import { setProperties, setTexture } from '#shared/animation/edits';
import { eventsIn, namesFile, withEventValues } from '#shared/animation/event-files';
import type { Animation, KeyframeEvent } from '#shared/animation/model';
import { withOriginCarried } from '#shared/animation/origin';
import { foundSheet } from '#shared/animation/sheet-lookup';
import { writeAnimation } from '#shared/animation/write';
import { Fault } from '#shared/basics/fault';
import { folderOf, stemOf } from '#shared/basics/paths';
import type { AnimationDocument } from '#shared/editing/animation-document';
import { historyRewritten } from '#shared/editing/document';
import { statesIn } from '#shared/editing/history';
import { documentAt, documentOf } from '#shared/project/project';
import { spelledFor } from '#shared/project/survey';
import type { Editor } from '../core/editor';
import { updateDocument } from '../workspace/documents';
import { libraryPath } from '../workspace/library';
import { notesOn, offerSaveAs } from '../workspace/saving';
import { activate } from '../workspace/tabs';
import { takeInBake } from './baking';
import { rememberSheet } from './naming-sheets';

export async function saveAnimationAs(editor: Editor, id: string): Promise<boolean> {
  const document = documentOf(editor.state, { id });
  if (!document) return false;
  const target = await editor.call('chooseSavePath', {
    name: document.path ? stemOf(document.path) : document.history.present.content.name,
    near: document.path ?? libraryPath(editor.state) ?? foundSheet(document)?.path,
  });
  if (!target) return false;
  try {
    if ((documentAt(editor.state, target.path) ?? document).id !== id) throw Fault.of('fault.alreadyOpen');
    await editor.inTurn(() => writeTo(editor, documentOf(editor.state, { id }) ?? document, target));
  } catch (error) {
    return offerSaveAs(editor, id, target.path, error);
  }

  const [moved, sheet] = [documentOf(editor.state, { id }), foundSheet(document)];
  if (moved && sheet?.via === 'remembered') await rememberSheet(editor, moved, sheet.path);
  if (editor.state.activeId === id) activate(editor, id);
  return true;
}

/** Gives the value with which an event of any of the document's steps names the same file from `to`. */
async function carryEventValues(editor: Editor, { history, path }: AnimationDocument, to: string) {
  const keyOf = ({ name, value, point }: KeyframeEvent) => JSON.stringify([name, value, Boolean(point)]);
  const named = statesIn(history).flatMap(({ content }) => eventsIn(content.keyframes).filter(namesFile));
  const events = [...new Map(named.map((event) => [keyOf(event), event])).values()];
  const folder = path ? folderOf(path) : libraryPath(editor.state);
  const values = await editor.call('carryEventValues', {
    events: events.map(({ name, value, point }) => ({ name, value, point })),
    folder,
    to,
  });
  const carried = new Map(events.map((event, index) => [keyOf(event), values[index]]));
  return (event: KeyframeEvent) => carried.get(keyOf(event));
}

/** The paths of the sheet, its source, sounds and effects are carried over in every step, so that undoing cannot lose them. */
async function writeTo(
  editor: Editor,
  document: AnimationDocument,
  target: { path: string; revision?: string },
) {
  const { path } = target;
  const carried = new Map<string, string>();
  for (const texturePath of new Set(
    statesIn(document.history).flatMap(({ content }) =>
      [content.texturePath, content.bakedFrom?.path ?? []].flat(),
    ),
  )) {
    carried.set(
      texturePath,
      await editor.call('carryTexturePath', { texturePath, from: document.path, to: path }),
    );
  }
  const eventValues = await carryEventValues(editor, document, path);
  const game = await editor.call('engineAt', { folder: folderOf(path) });
  const original = document.history.present.content;
  const placeholder = document.path ? undefined : editor.translate('app.untitled');
  const home = document.path && folderOf(document.path);
  const carry = (animation: Animation): Animation => {
    const sheet = animation.texturePath === original.texturePath ? foundSheet(document) : undefined;
    const moved = setTexture(
      spelledFor(
        game,
        withOriginCarried(withEventValues(animation, eventValues), home, folderOf(path)),
        sheet,
      ),
      carried.get(animation.texturePath) ?? animation.texturePath,
    );
    const { bakedFrom: source, name } = moved;
    return setProperties(moved, {
      name: name === placeholder ? stemOf(path) : name,
      bakedFrom: source && { ...source, path: carried.get(source.path) ?? source.path },
    });
  };

  const saved = carry(original);
  const file = { ...notesOn(editor.state, document, saved), ...target, text: writeAnimation(saved) };
  const { revisions, ...besides } = await editor.call('save', { files: [file] });
  updateDocument(editor, document, (now) => ({
    history: historyRewritten(now, (animation) => (animation === original ? saved : carry(animation))),
    path,
    saved,
    revision: revisions[0],
    conflict: undefined,
  }));
  await takeInBake(editor, besides);
}
