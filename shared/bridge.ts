// Every call between the processes, declared once: what it takes (checked by main) and what it gives.
// A path is only a handle here. Main refuses any that the designer has not opened.
import * as z from 'zod/mini';
import type { SoundLookup } from './animation/event-files';
import type { FoundSheet, SheetLookup } from './animation/sheet-lookup';
import type { FaultReport } from './basics/fault';
import type { Rect, Size } from './basics/geometry';
import { LIMITS } from './basics/limits';
import { COMMAND_IDS, type CommandId } from './commands/catalog';
import type { BakeNotice, Rewritten } from './editing/after-bake';
import type { Stored } from './editing/document';
import type { HeadersStatus } from './formats/cpp/status';
import type { OriginState } from './formats/again/summary';
import type { ShownPlan } from './formats/plan';
import { FORMAT_REQUESTS, type ExportPlace, type ExportResult } from './formats/requests';
import type { Language } from './locales/languages';
import type { Message } from './locales/message';
import { placedSchema, type Comparison, type Placed, type PlacedRecord } from './project/placed';
import type { FailedFile, FolderListing, LoadedFile } from './project/project';
import type { Game, Survey } from './project/survey';
import type { Uses } from './project/uses';
import { preferencesSchema, workspaceSchema, type Preferences, type Workspace } from './settings';
import { rectSchema, SHEET_REQUESTS, type Relinked, type Sliced } from './sheet/requests';
import type { Steadied } from './sheet/steady/result';

/** Something the designer asked to open. */
export interface Target {
  readonly kind: 'animation' | 'folder' | 'image' | 'sound' | 'import';
  readonly path: string;
  /** It comes from `keyreel play`. */
  readonly isPlayed?: boolean;
}

export interface ShownImage extends Size {
  /** A PNG, whatever the file is. */
  readonly bytes: Uint8Array;
  readonly lossy: boolean;
}

/** A path and a `Name` that no animation of a folder has. */
export interface FreePlace {
  readonly path: string;
  readonly name: string;
}

/** What writing some files has come to besides. */
export interface Saved {
  /** Those that a bake made other than they were given, and the others that it had to change. */
  readonly rewritten: readonly Rewritten[];
  readonly notices: readonly BakeNotice[];
}

/** Unsaved work that a crash left behind. */
export interface RecoveredDocument extends Omit<Stored, 'path'> {
  readonly id: string;
  readonly path?: string;
}

export interface Startup {
  readonly isMac: boolean;
  readonly systemLanguage: Language;
  readonly isDebugging: boolean;
  readonly preferences: Preferences;
  readonly workspace: Workspace;
  readonly recent: readonly string[];
  readonly recovered: readonly RecoveredDocument[];
  readonly targets: readonly Target[];
  /** Stored files that were damaged and have been set aside. */
  readonly setAside: readonly FaultReport[];
}

const path = z.string().check(z.minLength(1), z.maxLength(32_767));
const shortText = z.string().check(z.maxLength(32_767));
const fileText = z.string().check(z.maxLength(LIMITS.xmlMegabytes * 2 ** 20));
const rectsOnSheet = z.object({ sheet: path, rects: z.array(rectSchema) });
/** It is refused if a file at the path holds anything but `revision`. */
const fileToSave = z.object({
  path,
  text: fileText,
  revision: z.optional(shortText),
  /** What each keyframe of an animation was placed on, where the window knows. Null is the sheet as it is now. */
  placed: z.optional(z.array(z.nullable(placedSchema))),
  /** Set for an animation whose bake is due. A new move `stands` its poses on the ground first. */
  bake: z.optional(z.object({ stands: z.optional(z.boolean()), inUse: z.array(rectsOnSheet) })),
});
export type FileToSave = z.infer<typeof fileToSave>;
const placed = z.array(placedSchema);
const placedFiles = z.array(z.object({ path, placed }));
const frames = z.array(z.object({ x: z.number(), y: z.number(), width: z.number(), height: z.number() }));
const commandIds = z.array(z.enum(COMMAND_IDS));

interface Call<Schema extends z.ZodMiniType, Result> {
  readonly takes: Schema;
  /** Never set: it only carries the type. */
  readonly gives?: Result;
}

const takes = <Shape extends z.core.$ZodLooseShape>(shape: Shape) => ({
  gives: <Result = undefined>(): Call<z.ZodMiniObject<Shape>, Result> => ({ takes: z.object(shape) }),
});

export const CALLS = {
  start: takes({}).gives<Startup>(),
  chooseToOpen: takes({ kind: z.enum(['files', 'folder', 'import']), near: z.optional(path) }).gives<
    Target[]
  >(),
  openRecent: takes({ path }).gives<Target[]>(),
  openExample: takes({ example: z.enum(['pip', 'nib']) }).gives<Target[]>(),

  /** Looks through the project that holds a folder, and lets the window reach all of it. */
  survey: takes({ folder: path, isOpened: z.boolean() }).gives<Survey>(),
  closeProject: takes({ root: path }).gives(),
  /** Where the source of a surveyed project names its files, and the animations of these names. */
  findUses: takes({ root: path, names: z.array(shortText) }).gives<Uses>(),
  /** For a folder that is to get a new file, and may be of no project that is open. */
  engineAt: takes({ folder: path }).gives<Pick<Game, 'engine' | 'isUnsure'>>(),
  listFolder: takes({ folder: path }).gives<FolderListing>(),
  loadFiles: takes({ paths: z.array(path) }).gives<(LoadedFile | FailedFile)[]>(),
  /** Files of any kind, to be opened. An animation comes with its `sheet`. */
  loadDocuments: takes({ paths: z.array(path) }).gives<(Stored | FailedFile)[]>(),
  /** Saves all or none. Gives the revisions of the texts. */
  save: takes({ files: z.array(fileToSave) }).gives<Saved & { revisions: string[] }>(),
  /** Gives the revision of the file that the designer agreed to replace, if there is one. */
  chooseSavePath: takes({ name: shortText, near: z.optional(path) }).gives<
    { path: string; revision?: string } | undefined
  >(),
  revisionOf: takes({ path }).gives<string | undefined>(),
  /** For new animations, made from any names. `taken` are the names that unsaved edits have given. */
  freePlaces: takes({
    folder: path,
    wanted: z.array(z.object({ stem: shortText, name: shortText })),
    taken: z.array(z.string()),
  }).gives<FreePlace[]>(),
  rename: takes({ path, name: shortText }).gives<string>(),
  trash: takes({ path }).gives(),
  reveal: takes({ path }).gives(),
  setAside: takes({ path }).gives(),
  /** Replaces the folders and the surveyed projects for which `changed` is sent. Gives how many folders that makes. */
  watch: takes({ folders: z.array(path), roots: z.array(path) }).gives<number>(),

  /** An untitled document has no `file`, and names its sheet by a whole path. */
  lookUpSheet: takes({ file: z.optional(path), texturePath: shortText }).gives<SheetLookup>(),
  chooseImage: takes({ near: z.optional(path) }).gives<string | undefined>(),
  readImage: takes({ path }).gives<ShownImage>(),
  /** How a file would name an image: in its `TexturePath`, and in its folder's settings. */
  nameSheet: takes({ file: z.optional(path), image: path, present: shortText }).gives<{
    sheet: FoundSheet;
    texturePath: string;
    fromFolder: string;
  }>(),
  carryTexturePath: takes({ texturePath: shortText, from: z.optional(path), to: path }).gives<string>(),

  /** `values` are those of sound events in the animations of a folder. An untitled one has none. */
  lookUpSounds: takes({ folder: z.optional(path), values: z.array(fileText) }).gives<SoundLookup[]>(),
  chooseSound: takes({ near: z.optional(path) }).gives<string | undefined>(),
  readSound: takes({ path }).gives<Uint8Array>(),
  /** Copies a sound into the project if it lies outside, and gives its value: it starts where the path `present` does. */
  takeSound: takes({
    sound: path,
    file: z.optional(path),
    folder: z.optional(path),
    present: fileText,
    known: z.array(fileText),
  }).gives<{ sound: string; value: string }>(),
  /** Lets the window reach the folders of the animations that these effect paths lead to. */
  reachEffects: takes({ folder: path, values: z.array(fileText) }).gives<{ folder?: string }[]>(),
  /** The values with which events of an animation in `folder` name the same files from `to`. */
  carryEventValues: takes({
    events: z.array(z.object({ name: fileText, value: fileText, point: z.optional(fileText) })),
    folder: z.optional(path),
    to: path,
  }).gives<string[]>(),

  sliceImage: takes(SHEET_REQUESTS.slice).gives<Sliced>(),
  spritesInImage: takes(SHEET_REQUESTS.sprites).gives<(Rect | undefined)[]>(),
  splitInImage: takes(SHEET_REQUESTS.split).gives<Rect[]>(),
  steadyOnImage: takes(SHEET_REQUESTS.steady).gives<Steadied>(),
  relinkImages: takes(SHEET_REQUESTS.relink).gives<Relinked>(),
  /** The image of a surveyed game that is a copy of this one. */
  findInGame: takes({ image: path, root: path }).gives<string | undefined>(),
  /** Copies an image into a game's folder, unless the same one is there. Gives its path there. */
  copyIntoGame: takes({ image: path, folder: path }).gives<string>(),
  /** Writes all or none, and replaces nothing. */
  createFiles: takes({ folder: path, files: z.array(z.omit(fileToSave, { revision: true })) }).gives<Saved>(),
  chooseFolder: takes({ near: z.optional(path) }).gives<string | undefined>(),
  planImport: takes({ ...FORMAT_REQUESTS.planImport, inUse: z.array(rectsOnSheet) }).gives<ShownPlan>(),
  /** `path` is the origin as the animation in `file` spells it. What is found there may then be imported. */
  lookAtOrigin: takes({
    job: z.uuid(),
    file: path,
    path: z.string(),
    names: z.array(z.string()),
  }).gives<OriginState>(),
  writeImport: takes(FORMAT_REQUESTS.writeImport).gives(),
  chooseExportPlace: takes(FORMAT_REQUESTS.chooseExportPlace).gives<ExportPlace | undefined>(),
  runExport: takes(FORMAT_REQUESTS.runExport).gives<ExportResult>(),

  /** Where keyreel.h should go for the character that has this animation, if anything says so. */
  proposeHeaderFolder: takes({ file: path }).gives<string | undefined>(),
  lookAtHeaders: takes({ file: path, folder: path }).gives<HeadersStatus>(),
  /** Writes them and the character's moves, all or none. */
  writeHeaders: takes({ file: path, folder: path, replacesForeign: z.boolean() }).gives(),

  /** The sheet's checksum, and what the keyframes of these files were placed on. It writes nothing into a project. */
  lookAtSheet: takes({ image: path, files: z.array(z.object({ path, frames })) }).gives<{
    picture?: string;
    /** As JSON, an entry that is missing becomes null. */
    placed: (Placed | undefined | null)[][];
  }>(),
  compareArt: takes({ image: path, placed }).gives<Comparison[]>(),
  /** Each file's entry for `keyreel.json`. */
  draftRecords: takes({ image: path, files: placedFiles }).gives<PlacedRecord[]>(),
  /** Writes each file's record where it is: in `keyreel.json`, or in the data folder. */
  reviseRecords: takes({ image: path, files: placedFiles }).gives(),
  /** Keeps `old` as an earlier version of the sheet. It is refused unless some of these were placed on it. */
  keepOldSheet: takes({ image: path, old: path, placed }).gives(),

  backUp: takes({
    id: z.uuid(),
    path: z.optional(path),
    revision: z.optional(shortText),
    text: fileText,
  }).gives(),
  dropBackup: takes({ id: z.uuid() }).gives(),
  savePreferences: takes({ preferences: preferencesSchema }).gives(),
  saveWorkspace: takes({ workspace: workspaceSchema }).gives(),

  cancelJob: takes({ job: z.uuid() }).gives(),
  showTitle: takes({ title: shortText, isUnsaved: z.boolean() }).gives(),
  showCommands: takes({
    disabled: commandIds,
    checked: commandIds,
    /** Those that go to the text field which has the keyboard. */
    forText: commandIds,
    undo: shortText,
    redo: shortText,
  }).gives(),
  editText: takes({
    action: z.enum(['undo', 'redo', 'cut', 'copy', 'paste', 'selectAll', 'delete']),
  }).gives(),
  readClipboard: takes({}).gives<string>(),
  writeClipboard: takes({ text: fileText }).gives(),
  log: takes({ lines: z.array(z.string()) }).gives(),
  /** Prints the window's leaks, and those of the main process. */
  reportLeaks: takes({ lines: z.array(z.string()) }).gives(),
  /** Asks the window to close, as its own button would. */
  requestClose: takes({}).gives(),
  /** Closes for good: the page has asked about unsaved work. */
  close: takes({}).gives(),
};

export type CallName = keyof typeof CALLS;
export type Payload<Name extends CallName> = z.infer<(typeof CALLS)[Name]['takes']>;
export type Result<Name extends CallName> =
  (typeof CALLS)[Name] extends Call<z.ZodMiniType, infer Gives> ? Gives : never;

/** An error does not survive the trip between processes, so a fault travels as data. */
export type Reply<Value> = { value: Value } | { fault: FaultReport };

/** These travel as JSON: copied object by object through the isolated page, a long animation would stall the window. */
export const TAKE_MUCH: readonly CallName[] = ['lookAtSheet'];
export const GIVE_MUCH: readonly CallName[] = [
  'start',
  'survey',
  'loadFiles',
  'loadDocuments',
  'lookAtSheet',
];

export type WindowReply<Value> = Reply<Value> | { json: string };

/** What main tells the window unasked. */
export interface Events {
  open: readonly Target[];
  recent: readonly string[];
  command: { id: CommandId; byKey: boolean };
  /** Something in this folder has changed; `paths` is empty when it is not known what. */
  changed: {
    folder: string;
    paths: readonly string[];
    /** Something may have come or gone, and not only been written to. */
    isRearranged: boolean;
  };
  progress: { job: string; progress: number };
  /** Something went wrong beside the work in hand: a change that was cut off has been taken back, for example. */
  warning: Message;
  closeRequested: undefined;
}

/** What the preload script puts on `window.keyreel`. */
export interface Bridge<DroppedFile = never> {
  call<Name extends CallName>(
    name: Name,
    payload: Payload<Name> | string,
  ): Promise<WindowReply<Result<Name>>>;
  on<Name extends keyof Events>(name: Name, listener: (event: Events[Name]) => void): void;
  /** Only a file that was really dropped has a path, so the page cannot make one up. */
  drop(files: DroppedFile[]): void;
}
