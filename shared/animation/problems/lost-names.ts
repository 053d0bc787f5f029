// What a keyframe names and is not there: a sound, an effect, its point, or a move to cancel into.
import { remembered } from '../../basics/remembered';
import type { Message, MessageParams } from '../../locales/message';
import { isNamed, walkLines, type XmlElement } from '../../xml/tree';
import { namesEffectFile, namesSoundFile, type SoundLookup } from '../event-files';
import { FIELDS } from '../fields';
import { isEffect } from '../marks-defaults';
import type { Animation, Keyframe, KeyframeEvent } from '../model';
import { toXml } from '../write';
import { problem, type Problem, type ProblemCode } from './problem';

/** What is left out, or is not known yet, is not checked. */
export interface Known {
  readonly soundOf?: (value: string) => SoundLookup | undefined;
  readonly hasEffect?: (event: KeyframeEvent) => boolean;
  readonly hasMove?: (name: string) => boolean;
}

type Finding = readonly [code: ProblemCode, params: MessageParams];

function whySilent(sound: SoundLookup | undefined): Message | undefined {
  if (sound?.status === 'missing') return { key: 'fault.notFound' };
  return sound?.status === 'unusable' ? sound.cause : undefined;
}

function* findingsOf(event: KeyframeEvent, { points = [] }: Keyframe, known: Known): Iterable<Finding> {
  const [path, name] = [event.value.trim(), event.point];
  const cause = namesSoundFile(event) && whySilent(known.soundOf?.(path));
  if (cause) yield ['missing-sound', { path, cause }];
  if (namesEffectFile(event) && known.hasEffect?.(event) === false) yield ['missing-effect', { path }];
  if (isEffect(event) && name && !points.some((point) => point.name === name))
    yield ['missing-point', { name }];
}

type Field = 'events' | 'cancels';

/** For each keyframe, the lines of its events and cancels in the text that a save would write. */
function linesOf(animation: Animation): Record<Field, number[]>[] {
  const { root } = toXml(animation);
  const topLevel = new Set(root.children);
  const lines: Record<Field, number[]>[] = [];
  let children: readonly XmlElement[] = [];
  walkLines(root, (element, line) => {
    if (topLevel.has(element) && isNamed(element, 'Keyframe')) {
      children = element.children;
      lines.push({ events: [], cancels: [] });
    }
    for (const field of ['events', 'cancels'] as const)
      if (isNamed(element, FIELDS[field].element) && children.includes(element))
        lines.at(-1)?.[field].push(line);
  });
  return lines;
}

// Only an animation with such a problem is written out, and only once.
const knownLines = new WeakMap<Animation, ReturnType<typeof linesOf>>();

export function findLostNames(animation: Animation, known: Known): Problem[] {
  const problems: Problem[] = [];
  animation.keyframes.forEach((keyframe, index) => {
    const report = (field: Field, nth: number, [code, params]: Finding) => {
      const line = remembered(knownLines, animation, () => linesOf(animation))[index]?.[field][nth] ?? 1;
      problems.push(problem(code, line, { ...params, number: index + 1 }, { keyframeId: keyframe.id }));
    };
    keyframe.events?.forEach((event, nth) => {
      for (const finding of findingsOf(event, keyframe, known)) report('events', nth, finding);
    });
    keyframe.cancels?.forEach(({ into: name }, nth) => {
      if (name.trim() && known.hasMove?.(name) === false) report('cancels', nth, ['missing-move', { name }]);
    });
  });
  return problems;
}
