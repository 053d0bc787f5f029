// Where a file, sound in itself, does not suit the game that it lies in.
import { sameSize } from '../../basics/geometry';
import { fileNameOf } from '../../basics/paths';
import { fittedTo } from '../convert';
import { allIds, setTexture } from '../edits';
import { LEAST_MILLISECONDS, type Engine } from '../game-engine';
import type { Animation } from '../model';
import { foundSheet, type FoundSheet, type SheetLookup } from '../sheet-lookup';
import { scaleTime } from '../timing';
import { problem, type Fix, type Problem } from './problem';

/** What the game means for one file. */
export interface InGame {
  /** Undefined where the files around it do not tell. */
  readonly engine?: Engine;
  /** The game has the header. This is known even where `engine` is not. */
  readonly knowsPivots?: boolean;
  /** The part of the file's path that the game must spell out. */
  readonly pathInGame?: string;
  /** For a game whose code chooses the sheet: another image, which it would draw these frames from. */
  readonly drawnFrom?: string;
  /** The game's code chooses the sheet, so a file that names none is sound. */
  readonly needsNoSheet?: boolean;
  readonly isSheetOutside?: boolean;
}

export function problemsInGame(
  animation: Animation,
  line: number,
  {
    engine,
    pathInGame = '',
    drawnFrom,
    isSheetOutside,
    sheet: lookup,
  }: InGame & { readonly sheet?: SheetLookup },
): Problem[] {
  const sheet = foundSheet({ sheet: lookup });
  const path = fileNameOf(sheet?.path ?? '');
  return [
    ...(/\P{ASCII}/u.test(pathInGame) ? [problem('non-ascii-path', line, { path: pathInGame })] : []),
    ...engineProblems(animation, line, engine, sheet),
    ...(engine ? unitProblems(animation, line) : []),
    ...(isSheetOutside ? [problem('outside-texture', line, { path })] : []),
    ...(sheet?.quirk ? [problem(`${sheet.quirk}-texture`, line, { path })] : []),
    ...(drawnFrom ? [problem('unloaded-texture', line, { path, other: fileNameOf(drawnFrom) })] : []),
  ];
}

function engineProblems(animation: Animation, line: number, engine?: Engine, sheet?: FoundSheet): Problem[] {
  const { dialect, textureSize, texturePath } = animation;
  if (!engine) return dialect === 'standard' ? [] : [problem(`${dialect}-dialect`, line)];
  if (!canLoad(engine, animation)) {
    const params = {
      dialect: { key: `dialect.${dialect}` },
      wanted: { key: `dialect.${engine.dialect}` },
    } as const;
    const fix: Fix = {
      label: { key: 'fix.convert' },
      needsAsking: true,
      fixAnimation: (current) => fittedTo(engine, current, sheet),
    };
    return [problem('other-dialect', line, params, { fix })];
  }
  if (!sheet) return [];

  const writing = (text: string, path?: string): Fix => ({
    label: { key: 'fix.write', params: { text } },
    fixAnimation: (current) => setTexture(current, path ?? current.texturePath, sheet),
  });
  const { width, height, pathForGame: wanted } = sheet;
  const problems: Problem[] = [];
  if (wanted) {
    problems.push(problem('texture-start', line, { path: texturePath }, { fix: writing(wanted, wanted) }));
  }
  if (dialect === 'sister' && !(textureSize && sameSize(textureSize, sheet))) {
    problems.push(problem('texture-size', line, { width, height }, { fix: writing(`${width} × ${height}`) }));
  }
  return problems;
}

/** A lone keyframe may well be held for any time. */
function unitProblems({ keyframes }: Animation, line: number): Problem[] {
  const isMeant = (factor: number): Fix => ({
    label: { key: 'fix.write', params: { text: factor < 1 ? 'Time ÷ 1000' : 'Time × 1000' } },
    needsAsking: true,
    fixAnimation: (current) => scaleTime(current, allIds(current), factor),
  });
  if (keyframes.length < 2) return [];
  if (keyframes.every(({ time }) => time >= LEAST_MILLISECONDS))
    return [problem('times-too-long', line, { limit: LEAST_MILLISECONDS }, { fix: isMeant(1 / 1000) })];
  if (keyframes.every(({ time }) => time > 0 && time < 1 / 1000))
    return [problem('times-too-short', line, {}, { fix: isMeant(1000) })];
  return [];
}

/** Only keyframes tell the fork's spelling from the standard one. */
const canLoad = (engine: Engine, { dialect, keyframes }: Animation): boolean =>
  dialect === engine.dialect || (keyframes.length === 0 && ![dialect, engine.dialect].includes('sister'));
