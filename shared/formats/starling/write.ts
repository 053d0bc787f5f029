import { setAttribute } from '../../xml/attributes';
import { emptyElement, printElement, withChildren, type XmlElement } from '../../xml/tree';
import { packClips, type Writer } from '../drawn';
import { numberedName } from '../numbered';

export const writeStarling: Writer = (drawn, context) => {
  const { sheet, clips } = packClips(drawn, context);
  const subTextures = clips.flatMap((clip) =>
    clip.frames.map(({ x, y, width, height, pivot }, index) => {
      const name = numberedName(clip.name, index, clip.frames.length);
      const values = { name, x, y, width, height, ...(pivot && { pivotX: pivot.x, pivotY: pivot.y }) };
      return { ...elementWith('SubTexture', values), lead: '\n    ' };
    }),
  );
  const root = withChildren(elementWith('TextureAtlas', { imagePath: sheet.name }), subTextures, '\n');
  const content = `<?xml version="1.0" encoding="UTF-8"?>\n${printElement(root)}\n`;
  return [sheet, { name: `${context.stem}.xml`, content }];
};

const elementWith = (name: string, values: Record<string, string | number>): XmlElement =>
  Object.entries(values).reduce(
    (element, [attribute, value]) => setAttribute(element, attribute, String(value)),
    emptyElement(name),
  );
