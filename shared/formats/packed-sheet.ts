import { withoutCutouts } from '../animation/baked';
import { setProperties, setTexture } from '../animation/edits';
import { withoutOrigin } from '../animation/origin';
import { writeAnimation } from '../animation/write';
import { packClips, type Writer } from './drawn';

/** The animations as they are, dialect and comments included, on a new sheet whose colour key is real alpha. */
export const writePackedSheet: Writer = (drawn, context) => {
  const { sheet, clips } = packClips(drawn, context);
  const files = clips.map(({ stem, animation, frames }) => {
    const moved = setTexture(
      withoutOrigin(withoutCutouts({ ...animation, keyframes: frames })),
      sheet.name,
      sheet.content,
    );
    const fitted = context.forGame?.(moved, sheet.content) ?? moved;
    return { name: `${stem}.xml`, content: writeAnimation(setProperties(fitted, { colorKey: undefined })) };
  });
  return [sheet, ...files];
};
