// The sounds that events name: looked up by main when they are first wanted, and decoded while someone keeps them.
import {
  soundValueOf,
  soundValuesIn,
  type FoundSound,
  type SoundLookup,
} from '#shared/animation/event-files';
import type { KeyframeEvent } from '#shared/animation/model';
import { LIMITS } from '#shared/basics/limits';
import { folderOf } from '#shared/basics/paths';
import { ResourceCache } from '#shared/engine/resource-cache';
import type { ProjectAnimation } from '#shared/project/project';
import type { Editor } from '../core/editor';
import { service, Slice } from '../core/extending';
import type { EditorState } from '../core/state';
import { folderWatchers } from '../workspace/outside-changes';
import { sheetsMayHaveMoved } from '../workspace/surveys';
import { answersHeard, FolderAnswers } from './folder-answers';

export interface Sound {
  readonly seconds: number;
  /** The loudest sample, from 0 to 1, of each of its equal parts. There are `PEAKS_A_SECOND` to a second. */
  readonly peaks: Float32Array;
  readonly buffer: AudioBuffer;
}

const PEAKS_A_SECOND = 1000;

/** Counts up whenever `soundFor` or `soundStatusOf` may say something new. */
export const soundLoads = new Slice({ count: 0 });

const announce = (editor: Editor): void =>
  soundLoads.set(editor, { count: soundLoads.of(editor.state).count + 1 });

export const soundLookupsOf = service(
  (editor) =>
    new FolderAnswers<SoundLookup>(editor, (folder, values) =>
      editor.call('lookUpSounds', { folder, values }),
    ),
);

/** Undefined until main has answered. An untitled animation has no path. */
export const lookUpSound = (editor: Editor, animationPath: string | undefined, value: string) =>
  soundLookupsOf(editor).get(animationPath ? folderOf(animationPath) : undefined, value);

function peaksOf(buffer: AudioBuffer): Float32Array {
  const step = buffer.sampleRate / PEAKS_A_SECOND;
  const peaks = new Float32Array(Math.ceil(buffer.length / step));
  for (let channel = 0; channel < buffer.numberOfChannels; channel++) {
    const samples = buffer.getChannelData(channel);
    for (let index = 0; index < samples.length; index++) {
      const part = Math.floor(index / step);
      peaks[part] = Math.min(Math.max(peaks[part] ?? 0, Math.abs(samples[index] ?? 0)), 1);
    }
  }
  return peaks;
}

/** A file that has changed has another key. */
const keyOf = ({ revision, path }: FoundSound): string => `${revision} ${path}`;

async function decode(editor: Editor, key: string): Promise<Sound> {
  const bytes = await editor.call('readSound', { path: key.slice(key.indexOf(' ') + 1) });
  // An offline context opens no sound device.
  const decoder = new OfflineAudioContext(1, 1, LIMITS.soundRate);
  const buffer = await decoder.decodeAudioData(new Uint8Array(bytes).buffer);
  return { seconds: buffer.duration, peaks: peaksOf(buffer), buffer };
}

const decodedOf = service(
  (editor) =>
    new ResourceCache<Sound>({
      load: (key) => decode(editor, key),
      free: () => undefined,
      onChange: () => announce(editor),
    }),
);

function lookupFor(editor: Editor, path: string | undefined, event: KeyframeEvent): SoundLookup | undefined {
  const value = soundValueOf(event);
  return value === undefined ? { status: 'missing' } : lookUpSound(editor, path, value);
}

/** Undefined unless it is decoded. The sounds of the active animation always get to be: see `keepSounds`. */
export function soundFor(
  editor: Editor,
  animationPath: string | undefined,
  event: KeyframeEvent,
): Sound | undefined {
  const lookup = lookupFor(editor, animationPath, event);
  return lookup?.status === 'found' ? decodedOf(editor).get(keyOf(lookup)) : undefined;
}

/** `missing` is also what cannot be decoded, and a game's own id with no file, which is no fault: see `namesSoundFile`. */
export function soundStatusOf(
  editor: Editor,
  animationPath: string | undefined,
  event: KeyframeEvent,
): 'loading' | 'ready' | 'missing' {
  const lookup = lookupFor(editor, animationPath, event);
  if (lookup?.status !== 'found') return lookup ? 'missing' : 'loading';
  // A file with no samples is silence, which the decoder refuses.
  if (lookup.decodedBytes === 0 || decodedOf(editor).get(keyOf(lookup))) return 'ready';
  return decodedOf(editor).errorOf(keyOf(lookup)) ? 'missing' : 'loading';
}

export type SoundOwner = Pick<ProjectAnimation, 'path' | 'animation'>;

export function foundSoundsOf(editor: Editor, owners: readonly SoundOwner[]): FoundSound[] {
  return owners
    .flatMap(({ path, animation }) =>
      soundValuesIn(animation.keyframes).map((value) => lookUpSound(editor, path, value)),
    )
    .filter((lookup) => lookup?.status === 'found');
}

/** Keeps the sounds of these animations decoded, as many as fit in the limit. Returns the function that lets go. */
export function keepSounds(
  editor: Editor,
  ownersIn: (state: EditorState) => readonly SoundOwner[],
): () => void {
  const holdKeys = decodedOf(editor).holder();
  const hold = (sounds: readonly FoundSound[]) => {
    let bytes = 0;
    const fitting = [...new Map(sounds.map((sound) => [keyOf(sound), sound]))].filter(
      ([, { decodedBytes }]) => (bytes += decodedBytes) <= LIMITS.keptSoundsMegabytes * 2 ** 20,
    );
    holdKeys(fitting.map(([key]) => key));
  };
  const stop = editor.observe(
    (state) => [
      answersHeard.of(state),
      ...ownersIn(state).flatMap(({ path, animation }) => [path, animation]),
    ],
    () => hold(foundSoundsOf(editor, ownersIn(editor.state))),
  );
  return () => {
    stop();
    hold([]);
  };
}

/** Takes up the sounds that come, go or change on disk. */
export function followSounds(editor: Editor): void {
  const lookups = soundLookupsOf(editor);
  // A folder stays watched when its sound goes, since an export may delete a file before it writes it.
  const watched = new Set<string>();
  let paths: string[] = [];
  editor.observe(answersHeard.of, () => {
    const { all } = lookups;
    paths = all.flatMap((each) => ('path' in each && each.path) || []);
    const expected = all.flatMap((each) => ('expectedIn' in each && each.expectedIn) || []);
    if (all.length === 0) watched.clear();
    for (const folder of [...paths.map(folderOf), ...expected]) watched.add(folder);
    announce(editor);
  });
  sheetsMayHaveMoved.add(editor, () => lookups.askAgain());
  folderWatchers.add(editor, {
    foldersIn: () => [...watched],
    onChange: (change) =>
      (change.concernsSounds || paths.some((path) => change.hasChanged(path))) && lookups.askAgain(),
  });
}
