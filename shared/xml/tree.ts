/** An element that remembers its spelling: printing it gives back exactly the text it was cut from. */
export interface XmlElement {
  readonly name: string;
  /** All text between the previous tag and this one: white space, comments. */
  readonly lead: string;
  readonly startTag: string;
  readonly children: readonly XmlElement[];
  /** All text after the last child, end tag included. Empty when the start tag closes itself. */
  readonly tail: string;
}

export interface XmlDocument {
  readonly root: XmlElement;
  readonly epilog: string;
}

export const printElement = ({ lead, startTag, children, tail }: XmlElement): string =>
  lead + startTag + children.map(printElement).join('') + tail;

export const printDocument = ({ root, epilog }: XmlDocument): string => printElement(root) + epilog;

export const countLineEnds = (text: string): number => text.match(/\r\n?|\n/g)?.length ?? 0;

export const isNamed = (element: XmlElement, name: string): boolean =>
  element.name === name || element.name.toLowerCase() === name.toLowerCase();

export const emptyElement = (name: string): XmlElement => ({
  name,
  lead: '',
  startTag: `<${name}/>`,
  children: [],
  tail: '',
});

/** Replaces the children, giving the element an end tag after `endTagLead` if it had no room for any. */
export function withChildren(
  element: XmlElement,
  children: readonly XmlElement[],
  endTagLead: string,
): XmlElement {
  if (children.length === 0 || element.tail !== '') return { ...element, children };
  return {
    ...element,
    startTag: `${element.startTag.slice(0, -2).trimEnd()}>`,
    children,
    tail: `${endTagLead}</${element.name}>`,
  };
}

export const selfClosed = (element: XmlElement): XmlElement => ({
  ...element,
  startTag: `${element.startTag.slice(0, -1)}/>`,
  children: [],
  tail: '',
});

/** Visits every element in the order written, with the line on which its start tag begins. */
export function walkLines(root: XmlElement, visit: (element: XmlElement, line: number) => void): void {
  let line = 1;
  const walk = (element: XmlElement): void => {
    line += countLineEnds(element.lead);
    visit(element, line);
    line += countLineEnds(element.startTag);
    element.children.forEach(walk);
    line += countLineEnds(element.tail);
  };
  walk(root);
}
