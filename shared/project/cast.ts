// One character of a project with all that it plays, unsaved edits included.
import type { FaultReport } from '../basics/fault';
import { commonest } from '../basics/group-by';
import { fileNameOf, folderOf, foldName, isAbsoluteAnywhere, pathFrom } from '../basics/paths';
import { readControls, type StoredControls } from '../character/bindings/bindings';
import type { Troupe } from '../character/rig/build-rig';
import { effectPathsIn, type NamedClip } from '../character/clips';
import { characterOfBindings } from '../character/bindings/from-bindings';
import { guessCharacter } from '../character/guess/guess';
import { filesOf } from '../character/model';
import type { Timing } from '../character/rig/rig-clip';
import { characterFileAt, characterPathOf } from './character-file';
import { controlsOf, type CharacterFiles } from './characters';
import {
  animationAt,
  animationsIn,
  charactersIn,
  gameAround,
  settingsOf,
  updateRateIn,
  type AnimationWithFile,
  type Folder,
  type Project,
} from './project';
import { binds } from './references';
import { engineFor } from './survey';

export interface Cast extends Troupe {
  /** These three are undefined for an animation that has no file yet, which plays alone. */
  readonly folder?: Folder;
  readonly owner?: CharacterFiles;
  /** Of the character's file, which need not exist yet. */
  readonly path?: string;
  /** Why that file cannot be read. */
  readonly fault?: FaultReport;
  /** Where `character` comes from: that file, the `bindings` of the folder's settings, or the names. */
  readonly origin: 'file' | 'bindings' | 'guess';
  readonly bindings?: StoredControls;
  /** The animations behind `clips` and `effects`, by the same keys. */
  readonly members: ReadonlyMap<string, AnimationWithFile>;
  readonly effectMembers: ReadonlyMap<string, AnimationWithFile>;
}

/** The animation that a path from a folder leads to, in any letter case. */
export function animationFrom(
  project: Project,
  folder: string,
  relative: string,
): AnimationWithFile | undefined {
  if (isAbsoluteAnywhere(relative)) return undefined;
  const wanted = pathFrom(folder, relative);
  const alike = (paths: readonly string[], path: string) =>
    paths.includes(path) ? path : paths.find((each) => foldName(each) === foldName(path));
  const home = project.folders[alike(Object.keys(project.folders), folderOf(wanted)) ?? ''];
  const path = alike(home?.files ?? [], wanted);
  return path === undefined ? undefined : animationAt(project, path, home);
}

/** The animations that some of a folder's play as effects, by `effectPathOf`. One that is missing is left out. */
export const effectsOf = (
  project: Project,
  folder: string,
  clips: Iterable<Pick<NamedClip, 'keyframes'>>,
): Cast['effectMembers'] =>
  new Map(
    effectPathsIn(clips).flatMap((path) => {
      const member = animationFrom(project, folder, path);
      return member ? [[path, member] as const] : [];
    }),
  );

const clipsOf = (members: Cast['members'], formerNames: Readonly<Record<string, string>> = {}) =>
  new Map<string, NamedClip>(
    [...members].map(([file, { animation }]) => [file, { ...animation, formerFile: formerNames[file] }]),
  );

/** `shown` is the file that rests if no name says which should. */
export function castOf(
  project: Project,
  folder: Folder,
  owner: CharacterFiles | undefined,
  shown?: string,
): Cast {
  const [all, settings] = [charactersIn(project, folder), settingsOf(project, folder)];
  const path = owner && characterPathOf(folder, owner, all);
  const { content, fault } = path === undefined ? {} : characterFileAt(project, folder, path);
  const [stored, bindings] = [content?.character, controlsOf(settings, owner, all).stored];
  const named = new Set((stored ? filesOf(stored) : []).map(foldName));
  // What was stored before the folder was split may name another character's files.
  const plays = ({ path: file }: AnimationWithFile) =>
    all.length === 1 ||
    owner?.files.includes(file) ||
    (stored ? named.has(foldName(fileNameOf(file))) : bindings && binds(bindings, fileNameOf(file)));
  const members = new Map(
    animationsIn(project, folder)
      .filter(plays)
      .map((each) => [fileNameOf(each.path), each]),
  );
  const clips = clipsOf(members, settings.formerNames);
  const effectMembers = effectsOf(project, folder.path, clips.values());
  return {
    folder,
    owner,
    path,
    fault,
    origin: stored ? 'file' : bindings ? 'bindings' : 'guess',
    bindings,
    character:
      stored ??
      (bindings
        ? characterOfBindings(readControls(bindings), clips)
        : guessCharacter(clips, shown && fileNameOf(shown))),
    clips,
    members,
    effects: clipsOf(effectMembers),
    effectMembers,
  };
}

export const castsIn = (project: Project, folder: Folder | undefined): Cast[] =>
  folder ? charactersIn(project, folder).map((owner) => castOf(project, folder, owner)) : [];

/** The character that has this file, or else the folder's first. */
export function castAround(project: Project, folder: Folder, path: string | undefined): Cast {
  const all = charactersIn(project, folder);
  return castOf(project, folder, all.find(({ files }) => files.includes(path ?? '')) ?? all[0], path);
}

/** An animation that is in no folder. */
export function castOfOne(member: AnimationWithFile | undefined): Cast {
  const members = new Map(member ? [[member.path, member]] : []);
  const clips = clipsOf(members);
  return {
    origin: 'guess',
    character: guessCharacter(clips),
    clips,
    members,
    effects: new Map(),
    effectMembers: new Map(),
  };
}

/** How its game counts time. */
export const timingOf = (project: Project, { folder, members }: Cast): Timing => ({
  rate: updateRateIn(project, folder),
  rule: engineFor(
    gameAround(project, folder?.path),
    commonest([...members.values()].map(({ animation }) => animation.dialect)),
  ),
});
