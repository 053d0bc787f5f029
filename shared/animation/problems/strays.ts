import { printElement, type XmlElement } from '../../xml/tree';
import type { Animation } from '../model';

const asComment = (stray: XmlElement): string =>
  `${stray.lead}<!-- ${printElement({ ...stray, lead: '' }).replace(/-(?=-)/g, '- ')} -->`;

/** Turns the elements that the game would take for keyframes into comments, so that their text is kept. */
export function commentOutStrays(animation: Animation): Animation {
  const { root, surroundings } = animation.layout;
  return {
    ...animation,
    layout: {
      ...animation.layout,
      root: { ...root, children: [], tail: root.children.map(asComment).join('') + root.tail },
      surroundings: surroundings.map((around) => ({
        ...around,
        strays: [],
        lead: around.strays.map(asComment).join('') + around.lead,
      })),
    },
  };
}
