// A value that the designer gives outright replaces a doubtful spelling of it, even if it is the one that Keyreel
// had guessed: 0.1 typed over `100ms`. An ordinary edit would see no change.
import type { XmlElement } from '../xml/tree';
import { loopAttribute, nameIn } from './dialect';
import { updateKeyframes, type Ids } from './edits';
import { FIELDS, type NumberField } from './fields';
import { findMark, type MarkRef } from './marks';
import type { Animation } from './model';
import { itemSlips, keyframeSlips, rootSlips, type Slip } from './problems/spelling';
import { keyframeElement, rootElement } from './rewrite';

/** Undefined when the attribute is plain already. */
function restated(element: XmlElement, slips: readonly Slip[], attribute: string): XmlElement | undefined {
  const isAbout = ({ code, params }: Slip) =>
    code !== 'name-case' && params.name?.toLowerCase() === attribute.toLowerCase();
  return slips.find(isAbout)?.fix?.apply(element);
}

const restateAttribute = (animation: Animation, ids: Ids, attribute: string): Animation =>
  updateKeyframes(animation, ids, (keyframe) => {
    const element = keyframeElement(keyframe, animation);
    const source = restated(element, keyframeSlips(element, animation), attribute);
    return source ? { source } : {};
  });

export const restateField = (animation: Animation, ids: Ids, field: NumberField): Animation =>
  restateAttribute(animation, ids, nameIn(animation.dialect, FIELDS[field]));

export function restateMark(animation: Animation, ids: Ids, ref: MarkRef, field: string): Animation {
  const { kind } = ref;
  if (kind === 'pivot') return restateAttribute(animation, ids, `Pivot${field}`);
  if (kind === 'motion') return restateAttribute(animation, ids, `Move${field}`);
  return updateKeyframes(animation, ids, (keyframe) => {
    const mark = findMark(keyframe, { ...ref, kind });
    const source = mark?.source && restated(mark.source, itemSlips(mark.source, animation), field);
    return source
      ? { [kind]: keyframe[kind]?.map((each) => (each === mark ? { ...mark, source } : each)) }
      : {};
  });
}

export function restateLoop(animation: Animation): Animation {
  const { dialect, layout } = animation;
  const element = rootElement(animation);
  const root = restated(element, rootSlips(element, animation), loopAttribute(dialect));
  return root ? { ...animation, layout: { ...layout, root } } : animation;
}
