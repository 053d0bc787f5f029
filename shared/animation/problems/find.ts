import { fitsIn, sameSize } from '../../basics/geometry';
import { remembered } from '../../basics/remembered';
import { attributesOf, findAttribute } from '../../xml/attributes';
import { isNamed, walkLines, type XmlElement } from '../../xml/tree';
import { isOnProduct } from '../baked';
import { setProperties } from '../edits';
import type { Animation, Frame, Keyframe } from '../model';
import { keyframeElement, rootElement } from '../rewrite';
import type { SheetLookup } from '../sheet-lookup';
import { toXml } from '../write';
import { changedSheet, type ChangedArt } from './changed-art';
import { problemsInGame, type InGame } from './in-game';
import { problem, SEVERITIES, type Fix, type Problem, type ProblemCode } from './problem';
import { itemSlips, keyframeSlips, rootSlips, type Slip } from './spelling';
import { commentOutStrays } from './strays';

/** What lies outside the animation itself. Whatever is left out is not checked. */
export interface Circumstances extends InGame {
  readonly sheet?: SheetLookup;
  readonly sourceSheet?: SheetLookup;
  readonly awaitsBake?: boolean;
  /** The file's name without its extension: the obvious name for an animation that has none. */
  readonly fileStem?: string;
  /** Another file in the folder whose animation has the same name. */
  readonly namesake?: string;
  readonly changedArt?: ChangedArt;
}

/** `keyreel.h` draws keyframes of any size, and reads names and paths as UTF-8. */
const FINE_WITH_HEADER: readonly ProblemCode[] = ['unequal-sizes', 'non-ascii', 'non-ascii-path'];

/** Every problem of the animation as it would be saved, in the order of its lines. */
export function findProblems(animation: Animation, circumstances: Circumstances = {}): Problem[] {
  const { root } = toXml(animation);
  const { keyframes } = animation;
  const topLevel = new Set(root.children);
  const firstUnequal = keyframes.find((keyframe) => !sameSize(keyframe, keyframes[0] ?? keyframe));
  const problems: Problem[] = [];
  // The bake will find it a place.
  const isToBeBaked = ({ cutout }: Frame) => cutout && circumstances.awaitsBake;
  let index = -1;

  walkLines(root, (element, line) => {
    if (element === root) {
      problems.push(...rootProblems(animation, root, line, circumstances));
    } else if (!topLevel.has(element)) {
      const keyframeId = keyframes[index]?.id;
      problems.push(
        ...itemSlips(element, animation).map((slip) => ({ ...slipProblem(slip, line), keyframeId })),
      );
    } else if (!isNamed(element, 'Keyframe')) {
      const fix: Fix = { label: { key: 'fix.commentOut' }, fixAnimation: commentOutStrays };
      problems.push(problem('stray-element', line, { name: element.name }, { fix }));
    } else {
      const keyframe = keyframes[++index];
      if (!keyframe) return;
      const found = [
        ...spellingProblems(animation, keyframe, line),
        ...valueProblems(keyframe, index + 1, line, isToBeBaked(keyframe) ? undefined : circumstances.sheet),
        ...(keyframe === firstUnequal ? [unequalSizes(keyframe, index + 1, line, keyframes[0])] : []),
      ];
      for (const each of found) problems.push({ ...each, keyframeId: keyframe.id });
    }
  });
  // Converting would turn a guess into fact.
  const isDoubtful = problems.some(({ code }) => code === 'ambiguous-value');
  const real = problems.filter(({ code }) => !(circumstances.knowsPivots && FINE_WITH_HEADER.includes(code)));
  return real.map((each) =>
    isDoubtful && each.code === 'other-dialect' ? { ...each, fix: undefined } : each,
  );
}

function rootProblems(
  animation: Animation,
  root: XmlElement,
  line: number,
  circumstances: Circumstances,
): Problem[] {
  const { sheet, sourceSheet, fileStem, namesake, changedArt } = circumstances;
  const { name, keyframes, texturePath } = animation;
  const problems = rootSlips(root, animation).map((slip) =>
    slipProblem(slip, line, (apply) => ({
      fixAnimation: (current) => ({
        ...current,
        layout: { ...current.layout, root: apply(rootElement(current)) },
      }),
    })),
  );
  if (name.trim() === '') {
    const fix: Fix | undefined = fileStem
      ? {
          label: { key: 'fix.write', params: { text: `Name="${fileStem}"` } },
          fixAnimation: (current) => setProperties(current, { name: fileStem }),
        }
      : undefined;
    problems.push(
      problem(findAttribute(attributesOf(root), 'Name') ? 'empty-name' : 'no-name', line, {}, { fix }),
    );
  } else if (namesake) {
    problems.push(problem('duplicate-name', line, { name, file: namesake }));
  }
  if (keyframes.length === 0) problems.push(problem('no-keyframes', line));
  if (changedArt) problems.push(changedSheet(changedArt, line));
  if (isOnProduct(animation) && sourceSheet && sourceSheet.status !== 'found')
    problems.push(problem('missing-source', line, { path: animation.bakedFrom?.path ?? '' }));
  problems.push(...problemsInGame(animation, line, circumstances));
  const isFine = circumstances.needsNoSheet && sheet?.status === 'unnamed' && !sheet.lost;
  return sheet && !isFine ? [...problems, ...sheetProblems(sheet, texturePath, line)] : problems;
}

function sheetProblems(sheet: SheetLookup, path: string, line: number): Problem[] {
  switch (sheet.status) {
    case 'found':
      return sheet.via === 'name' && !sheet.pathForGame ? [problem('moved-texture', line, { path })] : [];
    case 'unnamed':
      return [problem('no-texture', line)];
    case 'unreadable':
      return [problem('unreadable-texture', line, { path: sheet.path, cause: sheet.cause })];
    case 'missing':
    case 'network':
      return [problem(`${sheet.status}-texture`, line, { path })];
  }
}

// Keyframes are immutable, so after an edit only the edited ones are checked again.
const checked = new WeakMap<Keyframe, Slip[]>();

/** Most of the work of `findProblems`. A caller that must not stall can do it ahead, a keyframe at a time. */
export const slipsOf = (animation: Animation, keyframe: Keyframe): Slip[] =>
  remembered(checked, keyframe, () => keyframeSlips(keyframeElement(keyframe, animation), animation));

function spellingProblems(animation: Animation, keyframe: Keyframe, line: number): Problem[] {
  return slipsOf(animation, keyframe).map((slip) =>
    slipProblem(slip, line, (apply) => ({
      fixKeyframe: (current) => ({ ...current, source: apply(keyframeElement(current, animation)) }),
    })),
  );
}

function valueProblems(frame: Frame, number: number, line: number, sheet?: SheetLookup): Problem[] {
  const { width, height, time } = frame;
  const problems: Problem[] = [];
  if (width <= 0 || height <= 0) problems.push(problem('bad-size', line, { number, width, height }));
  if (time <= 0) problems.push(problem('bad-time', line, { number, time }));
  if (sheet?.status === 'found' && !fitsIn(frame, sheet)) {
    problems.push(problem('off-sheet', line, { number, width: sheet.width, height: sheet.height }));
  }
  return problems;
}

const unequalSizes = (frame: Frame, number: number, line: number, first = frame): Problem =>
  problem('unequal-sizes', line, {
    number,
    width: frame.width,
    height: frame.height,
    firstWidth: first.width,
    firstHeight: first.height,
  });

type Fixer = (
  apply: (element: XmlElement) => XmlElement,
) => { fixAnimation: (animation: Animation) => Animation } | { fixKeyframe: (keyframe: Frame) => Frame };

function slipProblem({ code, severity, params, linesDown, fix }: Slip, line: number, fixer?: Fixer): Problem {
  const offered: Fix | undefined = fix &&
    fixer && {
      label: { key: 'fix.write', params: { text: fix.text } },
      needsAsking: code === 'ambiguous-value',
      ...fixer(fix.apply),
    };
  return problem(code, line + linesDown, params, { severity: severity ?? SEVERITIES[code], fix: offered });
}
