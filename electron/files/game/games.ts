// Reading and making animations as the games that they lie in need them.
import { dirname, resolve } from 'node:path';
import { readAsIn } from '#shared/animation/convert';
import { setProperties, setTexture } from '#shared/animation/edits';
import type { SoundLookup } from '#shared/animation/event-files';
import { namesNoSheet, type Animation } from '#shared/animation/model';
import { withOriginCarried } from '#shared/animation/origin';
import { readAnimation } from '#shared/animation/read';
import type { SheetLookup } from '#shared/animation/sheet-lookup';
import { Fault, reportOf } from '#shared/basics/fault';
import type { Size } from '#shared/basics/geometry';
import { patched } from '#shared/basics/patched';
import { isWithin } from '#shared/basics/paths';
import { Queue } from '#shared/basics/queue';
import { remembered } from '#shared/basics/remembered';
import type { FailedFile, LoadedFile } from '#shared/project/project';
import {
  gameOf,
  knownEngine,
  spelledFor,
  surveyAround,
  type Game,
  type Survey,
} from '#shared/project/survey';
import type { Uses } from '#shared/project/uses';
import { expandPaths, isOtherXml, loadAnimation, type AnimationFile } from '../animations';
import { canonicalPath, isFolder, isNetworkPath } from '../disk';
import { loadFolderSettings } from '../folder-settings';
import { LoosePaths } from '../loose-paths';
import { describeSheet, leadsTo, lookUpSheet, texturePathFor, type SheetRules } from '../sheets';
import { lookUpSound } from '../sounds';
import type { Walk } from '../walk';
import { carryEvents, type NewPlaces } from './event-paths';
import { Sources } from './sources';
import { surveyProject } from './survey';

/** It looks at each game and folder once, so one of these serves one job and is not kept while the disk changes. */
export class Games {
  private readonly surveys: Survey[];
  private readonly surveying = new Queue();
  private readonly games = new Map<string, Promise<Game>>();
  private readonly settings = new Map<string, ReturnType<typeof loadFolderSettings>>();
  private readonly sheets = new Map<string, Promise<SheetLookup>>();
  private readonly sounds = new Map<string, Promise<SoundLookup>>();
  private readonly soundReading = new Queue();
  private readonly uses = new Map<string, Promise<Uses>>();
  private readonly paths = new LoosePaths();

  /** `known` are surveys that are kept up to date elsewhere. */
  constructor(known: Iterable<Survey> = []) {
    this.surveys = [...known];
  }

  /** The project that holds a folder, which need not exist. With `isOpened`, all that is under the folder counts. */
  around(folder: string, isOpened = false): Promise<Game> {
    return remembered(this.games, `${isOpened} ${folder}`, async () => {
      const real = await canonicalPath(folder);
      const survey = await this.surveying.add(() => this.surveyOf(real, isOpened));
      return gameOf(survey, (await this.settingsIn(survey.root)).settings);
    });
  }

  settingsIn(folder: string): ReturnType<typeof loadFolderSettings> {
    return remembered(this.settings, folder, () => loadFolderSettings(folder));
  }

  /** By path only. */
  usesIn(game: Game): Promise<Uses> {
    return remembered(this.uses, game.root, () => new Sources().usesIn(game));
  }

  async load(path: string): Promise<LoadedFile> {
    const [file, game] = await Promise.all([loadAnimation(path), this.around(dirname(path))]);
    return this.withSheets({ ...file, animation: readAsIn(knownEngine(game), file.animation) });
  }

  async withSheets(file: AnimationFile): Promise<LoadedFile> {
    const { path, animation } = file;
    const loaded = { ...file, sheet: await this.sheetOf(path, animation.texturePath) };
    const { bakedFrom } = animation;
    return bakedFrom ? { ...loaded, sourceSheet: await this.sheetOf(path, bakedFrom.path) } : loaded;
  }

  /** Text that stands for a file, such as its unsaved work, read as that file would be. */
  async read(text: string, path: string): Promise<Animation> {
    return readAsIn(knownEngine(await this.around(dirname(path))), readAnimation(text));
  }

  /** A file that was not asked for by name may be XML of another kind. */
  tryToLoad(path: string, isNamed = false): Promise<LoadedFile | FailedFile> {
    return this.load(path).catch(async (error: unknown) => ({
      path,
      fault: reportOf(error),
      isOtherXml: !isNamed && (await isOtherXml(path)),
    }));
  }

  /** The files named and the animations under the folders named, those that cannot be read included. */
  async tryToLoadAll(
    paths: readonly string[],
    onUnreadable?: Walk['onUnreadable'],
  ): Promise<(LoadedFile | FailedFile)[]> {
    for (const path of paths) if (await isFolder(path)) await this.around(path, true);
    const files: (LoadedFile | FailedFile)[] = [];
    for (const { path, found } of await expandPaths(paths, onUnreadable))
      files.push(await this.tryToLoad(path, !found));
    return files.filter((file) => !('fault' in file && file.isOtherXml));
  }

  async loadAll(paths: readonly string[]): Promise<LoadedFile[]> {
    return (await this.tryToLoadAll(paths)).map((file) => {
      if ('fault' in file) throw new Fault(file.fault);
      return file;
    });
  }

  /** A character's files mostly share their sheet, which is then looked for once. */
  sheetOf(file: string, texturePath: string): Promise<SheetLookup> {
    const folder = dirname(file);
    return remembered(
      this.sheets,
      `${namesNoSheet(texturePath) ? file : folder}\0${texturePath}`,
      async () => {
        const { settings } = await this.settingsIn(folder);
        return lookUpSheet(file, texturePath, {
          ...(await this.rulesFor(file)),
          settings,
          paths: this.paths,
        });
      },
    );
  }

  /** One at a time, since each is read whole. */
  soundOf(file: string, value: string): Promise<SoundLookup> {
    return remembered(this.sounds, `${dirname(file)}\0${value}`, async () => {
      const [{ settings }, rules] = [await this.settingsIn(dirname(file)), await this.rulesFor(file)];
      return this.soundReading.add(() => lookUpSound(file, value, { ...rules, settings, paths: this.paths }));
    });
  }

  async texturePathFor(file: string, image: string, present?: string): Promise<string> {
    return texturePathFor(file, image, present, await this.rulesFor(file));
  }

  /** The texture path that still names the same sheet once the file is saved at `to`. */
  async carryTexturePath(texturePath: string, from: string, to: string): Promise<string> {
    if (namesNoSheet(texturePath)) return texturePath;
    const sheet = await this.sheetOf(from, texturePath);
    return sheet.status === 'found' ? this.carryPath(texturePath, sheet.path, to) : texturePath;
  }

  /** The path as it is written if that leads from `to` to the sheet or sound, and otherwise one that does. */
  async carryPath(written: string, target: string, to: string): Promise<string> {
    const rules = await this.rulesFor(to);
    return (await leadsTo(to, written, target, rules)) ? written : texturePathFor(to, target, '', rules);
  }

  /** The animation, still naming its sheet, source, sounds and effects once it is saved at `to`. */
  async carried(animation: Animation, from: string, to: string, newPlaces?: NewPlaces): Promise<Animation> {
    const carry = (path: string) => this.carryTexturePath(path, from, to);
    const { texturePath, bakedFrom } = animation;
    const source = bakedFrom && { bakedFrom: patched(bakedFrom, { path: await carry(bakedFrom.path) }) };
    const moved = withOriginCarried(
      setProperties(animation, { texturePath: await carry(texturePath), ...source }),
      await canonicalPath(dirname(from)),
      await canonicalPath(dirname(to)),
    );
    return carryEvents(this, moved, from, to, newPlaces);
  }

  /** The animation, to be saved in `file`, naming `image` as its sheet. One that is not written yet needs its `size`. */
  async withSheet(animation: Animation, file: string, image: string, size?: Size): Promise<Animation> {
    const sheet = size ?? (await describeSheet(image));
    return setTexture(
      animation,
      await this.texturePathFor(file, image, size ? '' : animation.texturePath),
      sheet,
    );
  }

  /** The same for a file that is new there, and so takes its game's dialect. */
  async asNewFile(animation: Animation, file: string, image?: string, size?: Size): Promise<Animation> {
    const spelled = spelledFor(await this.around(dirname(file)), animation);
    return image ? this.withSheet(spelled, file, image, size) : spelled;
  }

  private async rulesFor(file: string): Promise<SheetRules> {
    const game = await this.around(dirname(file));
    const [{ images }, { pathsStart, readsTexturePath }] = [game, game.engine];
    if (pathsStart === null || isNetworkPath(pathsStart)) return { images };
    const start = resolve(game.root, pathsStart);
    const applies = game.kind === 'game' || isWithin(start, await canonicalPath(file));
    return applies ? { images, start, isBinding: readsTexturePath && !game.isUnsure } : { images };
  }

  private async surveyOf(folder: string, isOpened: boolean): Promise<Survey> {
    const known = surveyAround(this.surveys, folder);
    const isInner = known?.innerRoots.some((inner) => isWithin(inner, folder));
    if (known && !isInner && !(isOpened && known.kind === 'folder')) return known;
    const survey = await surveyProject(folder, isOpened);
    this.surveys.push(survey);
    return survey;
  }
}
