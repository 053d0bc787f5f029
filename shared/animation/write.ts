import { printDocument, withChildren, type XmlDocument, type XmlElement } from '../xml/tree';
import type { Animation, Surroundings } from './model';
import { keyframeElement, lineEndOf, rootElement } from './rewrite';

/** The file's text: the original, but for the values that changed. */
export const writeAnimation = (animation: Animation): string => printDocument(toXml(animation));

/** The tree that would be saved. Comments travel with their keyframe, and outlive it. */
export function toXml(animation: Animation): XmlDocument {
  const { keyframes, layout } = animation;
  const surroundingsById = new Map(layout.surroundings.map((around) => [around.id, around]));
  const orphans = orphansOf(animation);
  const children: XmlElement[] = [];
  let pending = '';

  const add = (element: XmlElement, lead = element.lead): void => {
    children.push(pending + lead === element.lead ? element : { ...element, lead: pending + lead });
    pending = '';
  };
  const addOrphansBefore = (id: number): void => {
    for (let orphan = orphans.at(-1); orphan && orphan.id < id; orphan = orphans.at(-1)) {
      orphans.pop();
      for (const stray of orphan.strays) add(stray);
      pending += orphan.lead.trimEnd() + (orphan.trail && layout.usualLead + orphan.trail.trim());
    }
  };

  for (const keyframe of keyframes) {
    if (keyframe.id < layout.readCount) addOrphansBefore(keyframe.id);
    const around = surroundingsById.get(keyframe.id);
    around?.strays.forEach((stray) => add(stray));
    add(keyframeElement(keyframe, animation), around?.lead ?? layout.usualLead);
    pending = around?.trail ?? '';
  }
  addOrphansBefore(Infinity);
  for (const stray of layout.root.children) add(stray);

  const root = withChildren(rootElement(animation), children, lineEndOf(layout));
  return { root: { ...root, tail: pending + root.tail }, epilog: layout.epilog };
}

/** The surroundings of deleted keyframes, last first. */
function orphansOf({ keyframes, layout }: Animation): Surroundings[] {
  if (layout.surroundings.length === 0) return [];
  const present = new Set(keyframes.map((keyframe) => keyframe.id));
  return layout.surroundings.filter(({ id }) => !present.has(id)).reverse();
}
