import { Fault } from '../basics/fault';
import { LIMITS } from '../basics/limits';
import { parseXml, refuseMoreThan } from '../xml/parse';
import { rootNameIn } from '../xml/skim';
import { isNamed, walkLines, type XmlDocument, type XmlElement } from '../xml/tree';
import { detectDialect } from './dialect';
import { readFrame, readProperties } from './elements';
import { spellingIn } from './game-engine';
import type { Animation, FileLayout, Surroundings } from './model';

export const isKeyframeElement = (element: XmlElement): boolean => isNamed(element, 'Keyframe');

/** Reads Animation XML as its author meant it. Throws a `Fault` with the line if it is something else. */
export function readAnimation(text: string): Animation {
  refuseMoreThan(LIMITS.keyframes, /<keyframe\b/gi, text, 'fault.tooManyKeyframes');
  const document = parseXml(text);
  refuseOtherKinds(document.root);
  const elements = document.root.children.filter(isKeyframeElement);
  const spelling = spellingIn(undefined, detectDialect(document.root, elements));
  return {
    ...readProperties(document.root, spelling),
    keyframes: elements.map((element, id) => Object.assign(readFrame(element, spelling), { id })),
    nextId: elements.length,
    ...spelling,
    layout: readLayout(document, elements),
  };
}

/** For a file that could not be read: whether it was meant as an animation or is XML of another kind. */
export function looksLikeAnimation(text: string): boolean {
  const rootName = rootNameIn(text) ?? 'animation';
  return rootName === 'animation' || (/<animation\b/i.test(text) && /<keyframe\s[^<]*?offsetx/i.test(text));
}

function refuseOtherKinds(root: XmlElement): void {
  const inner = root.children.find((child) => isNamed(child, 'Animation'));
  if (isNamed(root, 'Animation') && !inner) return;
  walkLines(root, (element, line) => {
    if (element !== (inner ?? root)) return;
    throw Fault.of(inner ? 'fault.wrappedAnimation' : 'fault.notAnimation', { name: root.name }, { line });
  });
}

const TRAILING_COMMENT = /^[ \t]*<!--(?:(?!-->).)*-->[ \t]*(?=[\r\n])/;

function readLayout({ root, epilog }: XmlDocument, keyframes: readonly XmlElement[]): FileLayout {
  const usualLead = usualLeadOf(root, keyframes[0]);
  const surroundings: Surroundings[] = [];
  let strays: XmlElement[] = [];
  let id = 0;
  let trail = '';
  root.children.forEach((child, index) => {
    const lead = child.lead.slice(trail.length);
    if (!isKeyframeElement(child)) {
      strays.push({ ...child, lead });
      trail = '';
      return;
    }
    trail = TRAILING_COMMENT.exec(root.children[index + 1]?.lead ?? root.tail)?.[0] ?? '';
    if (lead !== usualLead || trail !== '' || strays.length > 0) {
      surroundings.push({ id, strays, lead, trail });
      strays = [];
    }
    id++;
  });
  const tail = root.tail.slice(trail.length);
  return { root: { ...root, children: strays, tail }, epilog, usualLead, surroundings, readCount: id };
}

function usualLeadOf(root: XmlElement, first: XmlElement | undefined): string {
  if (!first) return `${/\r\n?|\n/.exec(root.lead + root.tail)?.[0] ?? '\n'}    `;
  const space = first.lead.slice(first.lead.trimEnd().length);
  const lineStart = Math.max(space.lastIndexOf('\n'), space.lastIndexOf('\r')) + 1;
  return (/\r\n?|\n/.exec(space)?.[0] ?? '') + space.slice(lineStart);
}
