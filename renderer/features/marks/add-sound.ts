// Giving a keyframe a sound, by drop or by dialog.
import { updateKeyframes, type Ids } from '#shared/animation/edits';
import { eventsIn, namesSoundFile, soundValuesIn } from '#shared/animation/event-files';
import { isSound, SOUND_EVENT } from '#shared/animation/marks-defaults';
import type { Animation } from '#shared/animation/model';
import { fileNameOf } from '#shared/basics/paths';
import { animationOf } from '#shared/editing/animation-document';
import { animationsIn } from '#shared/project/project';
import { activeDocument, activeSnapshot } from '../../animation/active';
import { lastDrop } from '../../animation/opening';
import { playbackOf } from '../../animation/playback';
import { soundLookupsOf } from '../../animation/sounds';
import type { Editor } from '../../core/editor';
import { notify } from '../../core/notices';
import { activeFolder } from '../../workspace/library';
import { editMarks } from './actions';

/** They take the place of the sound files that a keyframe has. A game's own id for a sound stays. */
const withSounds = (animation: Animation, ids: Ids, values: readonly string[]): Animation =>
  updateKeyframes(animation, ids, ({ events = [] }) => {
    const old = events.filter((event) => namesSoundFile(event) || (isSound(event) && event.value === ''));
    if (old.length === values.length && old.every(({ value }, index) => value === values[index])) return {};
    const sounds = values.map((value, index) => ({ name: SOUND_EVENT, ...old[index], value }));
    const kept = events.flatMap((event) =>
      old.includes(event) ? (sounds[old.indexOf(event)] ?? []) : event,
    );
    return { events: [...kept, ...sounds.slice(old.length)] };
  });

async function putSounds(editor: Editor, sounds: readonly string[], ids: Ids | undefined): Promise<void> {
  const [document, folder] = [activeDocument(editor.state), activeFolder(editor.state)];
  if (!document || !ids?.size) return notify(editor, { key: 'sounds.needsKeyframe' }, 'warning');
  const animation = animationOf(document);
  const neighbours = animationsIn(editor.state, folder).map((each) => each.animation);
  const frames = [animation, ...neighbours].flatMap(({ keyframes }) => keyframes);
  const present = eventsIn(frames).find(namesSoundFile)?.value ?? animation.texturePath;
  const place = { file: document.path, folder: folder?.path, present, known: soundValuesIn(frames) };

  const values: string[] = [];
  for (const given of sounds) {
    const { sound, value } = await editor.call('takeSound', { sound: given, ...place });
    if (sound !== given)
      notify(editor, { key: 'sounds.copied', params: { name: fileNameOf(given), path: value } });
    values.push(value);
  }
  // The copy may be a file that was missing until now.
  soundLookupsOf(editor).askAgain();
  editMarks(editor, 'step.addSound', (current) => withSounds(current, ids, values), { id: document.id });
  if (editor.state.activeId === document.id) playbackOf(editor).letBeHeard();
}

/** On the keyframe under the pointer, or else on the selected ones. */
export async function dropSounds(editor: Editor, sounds: readonly string[]): Promise<void> {
  const { keyframeId } = lastDrop.of(editor.state);
  lastDrop.set(editor, { keyframeId: undefined });
  const ids = keyframeId === undefined ? activeSnapshot(editor.state)?.selection.ids : new Set([keyframeId]);
  if (sounds.length > 0) await putSounds(editor, sounds, ids);
}

export async function addSound(editor: Editor): Promise<void> {
  const sound = await editor.call('chooseSound', { near: activeFolder(editor.state)?.path });
  if (sound) await putSounds(editor, [sound], activeSnapshot(editor.state)?.selection.ids);
}
