import type { FaultReport } from '../../basics/fault';
import type { Message, MessageParams } from '../../locales/message';
import { updateKeyframes } from '../edits';
import type { Animation, Frame, KeyframeId } from '../model';

export type Severity = 'error' | 'warning' | 'note';

/** An error breaks the game or cannot be read. docs/problems.md explains each code. */
export const SEVERITIES = {
  unreadable: 'error',
  'ambiguous-value': 'error',
  'no-name': 'error',
  'no-keyframes': 'error',
  'broken-folder-settings': 'error',
  'broken-character': 'error',
  'missing-move-animation': 'warning',
  'combo-loop': 'warning',
  'unreachable-move': 'warning',
  'key-bound-twice': 'warning',
  'missing-sound': 'warning',
  'missing-effect': 'warning',
  'missing-point': 'warning',
  'missing-move': 'warning',
  'bad-binding': 'warning',
  'missing-animation': 'warning',
  'missing-rest': 'warning',
  'no-texture': 'warning',
  'missing-texture': 'warning',
  'network-texture': 'warning',
  'unreadable-texture': 'warning',
  'changed-sheet': 'warning',
  'missing-source': 'warning',
  'empty-name': 'warning',
  'duplicate-name': 'warning',
  'non-ascii': 'warning',
  'bare-ampersand': 'warning',
  'name-case': 'warning',
  'misread-value': 'warning',
  'missing-value': 'warning',
  'bad-color-key': 'warning',
  'stray-element': 'warning',
  'bad-size': 'warning',
  'bad-time': 'warning',
  'off-sheet': 'warning',
  'unequal-sizes': 'warning',
  'other-dialect': 'warning',
  'texture-start': 'warning',
  'texture-size': 'warning',
  'unloaded-texture': 'warning',
  'outside-texture': 'warning',
  'times-too-long': 'warning',
  'times-too-short': 'warning',
  'grey-texture': 'warning',
  'webp-texture': 'warning',
  'non-ascii-path': 'warning',
  'missing-source-path': 'warning',
  'outdated-names': 'warning',
  'moved-texture': 'note',
  'fork-dialect': 'note',
  'sister-dialect': 'note',
} as const satisfies Record<string, Severity>;

export type ProblemCode = keyof typeof SEVERITIES;

export type Fix = {
  readonly label: Message;
  /** A guess at what was meant, or a change of the whole file: offered to the designer, never applied unasked. */
  readonly needsAsking?: boolean;
} & (
  | { readonly fixAnimation: (animation: Animation) => Animation }
  | { readonly fixKeyframe: (keyframe: Frame) => Frame }
);

export interface Problem {
  readonly code: ProblemCode;
  readonly severity: Severity;
  readonly message: Message;
  readonly line: number;
  readonly keyframeId?: KeyframeId;
  readonly fix?: Fix;
}

export const problem = (
  code: ProblemCode,
  line: number,
  params?: MessageParams,
  more?: Partial<Pick<Problem, 'severity' | 'keyframeId' | 'fix'>>,
): Problem => ({
  code,
  severity: SEVERITIES[code],
  message: { key: `problem.${code}`, params },
  line,
  ...more,
});

export const faultProblem = (code: ProblemCode, { cause, line = 1 }: FaultReport): Problem =>
  problem(code, line, { cause });

export const hasPlainFix = ({ fix }: Problem): boolean => fix !== undefined && !fix.needsAsking;

/** Applies the problems' fixes in one pass over the keyframes. */
export function applyFixes(animation: Animation, problems: readonly Problem[]): Animation {
  const fixes = new Map<KeyframeId, ((keyframe: Frame) => Frame)[]>();
  const whole = new Set<(animation: Animation) => Animation>();
  for (const { fix, keyframeId = -1 } of problems) {
    if (fix && 'fixAnimation' in fix) whole.add(fix.fixAnimation);
    else if (fix) fixes.set(keyframeId, [...(fixes.get(keyframeId) ?? []), fix.fixKeyframe]);
  }
  return updateKeyframes(
    [...whole].reduce((fixed, fix) => fix(fixed), animation),
    new Set(fixes.keys()),
    (keyframe) => (fixes.get(keyframe.id) ?? []).reduce<Frame>((fixed, fix) => fix(fixed), keyframe),
  );
}

/** These are fixed in the table of moves. */
export const MOVE_PROBLEMS: readonly ProblemCode[] = [
  'missing-animation',
  'missing-rest',
  'missing-move-animation',
  'combo-loop',
  'unreachable-move',
  'key-bound-twice',
];

/** With one of these an animation plays, and a part that a keyframe names is left out. */
export const LOST_NAME_PROBLEMS: readonly ProblemCode[] = [
  'missing-sound',
  'missing-effect',
  'missing-point',
  'missing-move',
];
