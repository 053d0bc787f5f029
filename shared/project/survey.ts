// What a look through a project's folders finds, and the engine that follows from it.
import { inSpelling } from '../animation/convert';
import { ENGINES, followsSheetOfFile, type Engine } from '../animation/game-engine';
import type { Animation, Dialect } from '../animation/model';
import { findAmbiguous } from '../animation/problems/ambiguity';
import type { Size } from '../basics/geometry';
import { folderOf, isWithin, pathWithin } from '../basics/paths';
import { remembered } from '../basics/remembered';
import type { Message } from '../locales/message';
import type { FolderSettings } from './folder-settings';

export interface Survey {
  readonly root: string;
  /**
   * A `game` has signs of being one. A `tree` is any other folder that was opened, with all that is under it.
   * A `folder` only holds a file that was opened, and its subfolders are none of our business.
   */
  readonly kind: 'game' | 'tree' | 'folder';
  /** Every folder that was entered. */
  readonly folders: readonly string[];
  /** The XML files of each folder that holds an animation, in the tree's order. */
  readonly animations: Readonly<Record<string, readonly string[]>>;
  readonly images: readonly string[];
  /** Its C and C++ files, but for those that are the same in every game. */
  readonly sources: readonly string[];
  /** The roots of other games that lie within it. */
  readonly innerRoots: readonly string[];
  /** Where texture paths may start, from the root. */
  readonly starts: readonly string[];
  /** What its files suggest. */
  readonly engine: Engine;
  /** They are too few, or too mixed, to call one of them wrong. */
  readonly isUnsure: boolean;
  /** Why something may be missing. */
  readonly gaps: readonly Message[];
}

/** A survey with the designer's word on it. */
export interface Game extends Survey {
  /** The engine before that word. */
  readonly inferred: Engine;
}

const withDialect = ({ engine, kind }: Survey, dialect = engine.dialect): Engine =>
  dialect === engine.dialect
    ? engine
    : {
        ...ENGINES[dialect],
        pathsStart: engine.pathsStart ?? (kind === 'game' ? ENGINES[dialect].pathsStart : null),
        knowsPivots: engine.knowsPivots,
      };

const games = new WeakMap<Survey, { key: string; game: Game }>();

/** `settings` are those of the root. The result is the same object for as long as they say the same. */
export function gameOf(survey: Survey, { engine: stored, textureRoot }: FolderSettings): Game {
  const key = JSON.stringify([stored, textureRoot]);
  const known = games.get(survey);
  if (known?.key === key) return known.game;
  const usual = withDialect(survey, stored?.dialect);
  const engine = { ...usual, pathsStart: textureRoot ?? usual.pathsStart, ...stored } as Engine;
  const game = { ...survey, engine, inferred: survey.engine, isUnsure: survey.isUnsure && !stored };
  games.set(survey, { key, game });
  return game;
}

/** The engine that files are held to. */
export const knownEngine = (game: Game | undefined): Engine | undefined =>
  game?.isUnsure ? undefined : game?.engine;

/** The header shows this by itself, however unsure the files leave the rest. */
export const knowsPivots = (game: Pick<Game, 'engine'> | undefined): boolean =>
  game?.engine.knowsPivots ?? false;

/** Then `TexturePath` is only for Keyreel, and a file need name no sheet. */
export const codeChoosesSheet = (game: Game | undefined): boolean =>
  game?.kind === 'game' && !game.engine.readsTexturePath;

/** Such code loads one image for a character, unless the header tells it the sheet of each animation. */
export const needsOneSheet = (game: Game | undefined): boolean =>
  game?.kind === 'game' && !followsSheetOfFile(game.engine);

const withPivots = new Map<Dialect, Engine>();

/** The engine that an animation is played by. */
export function engineFor(game: Game | undefined, dialect: Dialect = 'standard'): Engine {
  const usual = knowsPivots(game)
    ? remembered(withPivots, dialect, () => ({ ...ENGINES[dialect], knowsPivots: true }))
    : ENGINES[dialect];
  return knownEngine(game) ?? usual;
}

/** The root's settings with a change to the engine. Only what differs from the survey is stored. */
export function withEngine(settings: FolderSettings, game: Game, change: Partial<Engine>): FolderSettings {
  const survey = { ...game, engine: game.inferred };
  // Another dialect brings its usual engine along, which has nothing to say of the header.
  const wanted = change.dialect
    ? { knowsPivots: game.engine.knowsPivots, ...change }
    : { ...settings.engine, ...change };
  const usual = gameOf(survey, {
    ...settings,
    engine: { dialect: wanted.dialect ?? survey.engine.dialect },
  }).engine;
  const differs = ([key, value]: [string, unknown]) =>
    value !== (key === 'dialect' ? survey.engine.dialect : usual[key as keyof Engine]);
  const entries = Object.entries(wanted).filter(differs);
  return { ...settings, engine: entries.length > 0 ? Object.fromEntries(entries) : undefined };
}

export const holds = ({ root, kind }: Survey, folder: string): boolean =>
  kind === 'folder' ? folder === root : isWithin(root, folder);

/** The innermost game around a folder, or else the widest look that takes it in. */
export function surveyAround(surveys: Iterable<Survey>, folder: string): Survey | undefined {
  const rank = ({ kind, root }: Survey) =>
    kind === 'game' ? root.length : kind === 'tree' ? -root.length : -Infinity;
  return [...surveys].filter((survey) => holds(survey, folder)).sort((a, b) => rank(b) - rank(a))[0];
}

/** The part of a file's path that a game must spell out. A plain folder will be copied into one, name and all. */
export const pathInGame = ({ root, kind }: Survey, path: string): string =>
  pathWithin(kind === 'game' ? root : folderOf(root) || root, path);

/**
 * For a file that is new to the game. Where that is unsure, one that was read from a file keeps its dialect.
 * So does one with a doubtful value, which converting would turn into fact.
 */
export function spelledFor(
  game: Pick<Game, 'engine' | 'isUnsure'>,
  animation: Animation,
  sheet?: Size,
): Animation {
  const isKept = animation.layout.readCount > 0 && (game.isUnsure || findAmbiguous(animation));
  return isKept ? animation : inSpelling(animation, game.engine, sheet);
}

/** Whether a game would lack this image on any other machine. */
export const liesOutside = ({ kind, root }: Survey, image: string): boolean =>
  kind === 'game' && !isWithin(root, image);
