import { Compass, CopyCheck, Link2 } from 'lucide-react';
import { leastBy } from '#shared/basics/least-by';
import { selectionOf } from '#shared/editing/selection';
import { activeDocument, activeKeyframes, activeSnapshot } from '../../animation/active';
import { select } from '../../animation/editing';
import { playbackOf, transport } from '../../animation/playback';
import type { Editor } from '../../core/editor';
import { toggleIn, type Handlers } from '../../core/handler';
import { openDocuments } from '../../workspace/documents';
import { activate } from '../../workspace/tabs';
import { directing, editsAll, hasCompass, hasSeveralFiles, membersAround } from './move';
import { copyToAllDirections } from './together';

/** Shows another direction with the same keyframes selected, and the playhead on the same one. */
export async function openDirection(editor: Editor, path: string): Promise<void> {
  const [document] = await openDocuments(editor, [path]);
  if (!document || document.id === editor.state.activeId) return;
  const playback = playbackOf(editor);
  const [{ index }, { isPlaying }] = [playback, transport.of(editor.state)];
  const selected = activeSnapshot(editor.state)?.selection.ids;
  const places = activeKeyframes(editor.state).flatMap(({ id }, place) => (selected?.has(id) ? place : []));
  activate(editor, document.id);
  // A move that had played out would start again.
  if (transport.of(editor.state).isPlaying !== isPlaying) playback.toggle();
  const keyframes = activeKeyframes(editor.state);
  select(editor, selectionOf(places.flatMap((place) => (keyframes[place] ?? keyframes.at(-1))?.id ?? [])));
  playback.show(index);
}

/** Clockwise. */
async function openNextDirection(editor: Editor): Promise<void> {
  const document = activeDocument(editor.state);
  if (!document) return;
  const { own, others } = membersAround(editor.state, document);
  const angleOf = ({ x, y } = { x: 1, y: 0 }) => Math.atan2(y, x);
  const turnTo = ({ pointing }: (typeof others)[number]) =>
    (angleOf(pointing) - angleOf(own?.pointing) + 2 * Math.PI) % (2 * Math.PI);
  const next = leastBy(others, turnTo);
  if (next) await openDirection(editor, next.path);
}

export const directionCommands = {
  showCompass: { icon: Compass, ...toggleIn(directing, 'showsCompass'), isEnabled: hasCompass },
  nextDirection: { run: openNextDirection, isEnabled: hasSeveralFiles },
  allDirections: {
    icon: Link2,
    ...toggleIn(directing, 'editsAll'),
    isChecked: editsAll,
    isEnabled: hasSeveralFiles,
  },
  copyToDirections: { icon: CopyCheck, run: copyToAllDirections, isEnabled: hasSeveralFiles },
} satisfies Handlers;
