// Editing all directions of a move at once.
import { fileNameOf, folderOf } from '#shared/basics/paths';
import {
  carryEdit,
  copyTimingAndMarks,
  type Carried,
  type Omission,
  type Retiming,
} from '#shared/directions/carry';
import { hasEdits, sharesUnsavedStep, type OpenDocument } from '#shared/editing/document';
import type { MessageKey } from '#shared/locales/message';
import { documentAt } from '#shared/project/project';
import { activeDocument } from '../../animation/active';
import { followers, followingChange } from '../../animation/editing';
import type { Editor } from '../../core/editor';
import { notify } from '../../core/notices';
import { addDocuments, documentOfFile } from '../../workspace/documents';
import { savedAlong } from '../../workspace/saving';
import { contentChangeOf, makeStep, type PendingChange } from '../../workspace/steps';
import { directing, membersAround, moveOf, type Member } from './move';

const RETIMINGS: Partial<Record<MessageKey, Retiming>> = {
  'step.setRate': 'rate',
  'step.scaleTiming': 'factor',
  'step.fitLength': 'factor',
};

type Reason = Omission | 'unread' | 'onlyLength';

function tellOfOmissions(
  editor: Editor,
  omissions: readonly (readonly [path: string, Reason | undefined])[],
): void {
  const reasons = new Set(omissions.flatMap(([, reason]) => reason ?? []));
  const sentences = [...reasons].map((reason) => {
    const names = omissions.flatMap(([path, each]) => (each === reason ? fileNameOf(path) : []));
    return editor.translate(`directions.leftOut.${reason}`, { names: names.join(', '), count: names.length });
  });
  if (sentences.length > 0) notify(editor, sentences.join(' '), 'info', 'directions');
}

/** The library has the files at hand, so they are open in time to be part of the very step. */
function open(editor: Editor, members: readonly Member[]): void {
  const added = members.flatMap(({ path }) => {
    const entry = editor.state.folders[folderOf(path)]?.entries.get(path);
    if (documentAt(editor.state, path) || !entry || !('animation' in entry)) return [];
    const { animation: content, ...file } = entry;
    return documentOfFile({ ...file, content });
  });
  if (added.length > 0) addDocuments(editor, added);
}

/** Opens the other directions that `carry` changes, and says what it has left out. */
function changesAround(
  editor: Editor,
  document: OpenDocument,
  carry: (own: Member, other: Member) => Omit<Carried, 'omission'> & { omission?: Reason },
): PendingChange[] {
  const { own, others, unread } = membersAround(editor.state, document);
  const results = own ? others.map((other) => ({ other, ...carry(own, other) })) : [];
  const changed = results.filter(({ other, animation }) => animation !== other.animation);
  open(
    editor,
    changed.map(({ other }) => other),
  );
  tellOfOmissions(editor, [
    ...results.map(({ other, omission }) => [other.path, omission] as const),
    ...unread.map((path) => [path, 'unread'] as const),
  ]);
  return changed.map(({ other, animation }) => followingChange(editor, other.path, animation));
}

export function copyToAllDirections(editor: Editor): void {
  const document = activeDocument(editor.state);
  if (!document) return;
  let isAlike = membersAround(editor.state, document).unread.length === 0;
  const changes = changesAround(editor, document, (own, other) => {
    const { animation, omission } = copyTimingAndMarks(own, other);
    isAlike &&= !omission && animation === other.animation;
    return { animation, omission: omission && 'onlyLength' };
  });
  if (isAlike) notify(editor, { key: 'directions.alike' }, 'info', 'directions');
  // The open one takes part unchanged, so that the step is undone and saved from where it was made.
  const own = contentChangeOf(document, (animation) => ({ ...animation }));
  if (changes.length > 0) makeStep(editor, 'command.copyToDirections', own, ...changes);
}

export function startEditingTogether(editor: Editor): void {
  followers.add(editor, (document, label) => {
    if (!directing.of(editor.state).editsAll || (moveOf(editor.state, document)?.files.length ?? 0) < 2)
      return undefined;
    return (before, after) =>
      before === after
        ? []
        : changesAround(editor, document, (own, other) =>
            carryEdit({ ...own, animation: before }, after, other, RETIMINGS[label]),
          );
  });
  savedAlong.add(editor, (document) => {
    const goesAlong = (other: OpenDocument) =>
      directing.of(editor.state).editsAll ? hasEdits(other) : sharesUnsavedStep(other, document);
    return membersAround(editor.state, document).others.flatMap(({ path }) => {
      const other = documentAt(editor.state, path);
      return other && goesAlong(other) ? other.id : [];
    });
  });
}
