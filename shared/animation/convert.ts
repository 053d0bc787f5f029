// From one spelling to another.
import type { Size } from '../basics/geometry';
import { removeAttribute, respellAttribute, setAttribute } from '../xml/attributes';
import type { XmlElement } from '../xml/tree';
import { loopAttribute, loopText, nameIn } from './dialect';
import { setTexture } from './edits';
import { readFrame } from './elements';
import { FIELDS, NUMBER_FIELDS } from './fields';
import { spellingIn, unitsPerSecond, type Engine } from './game-engine';
import type { Animation, Dialect, Keyframe, Spelling } from './model';
import { keyframeElement, lineEndOf, rootElement } from './rewrite';
import type { FoundSheet } from './sheet-lookup';
import { formatFloat } from './values';

const DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>';

/** The same text, with its times taken to be in the unit that this game counts. */
export function readAsIn(engine: Engine | undefined, animation: Animation): Animation {
  const spelling = spellingIn(engine, animation.dialect);
  if (spelling.timeUnit === animation.timeUnit) return animation;
  const keyframes = animation.keyframes.map((keyframe) => {
    const source = keyframeElement(keyframe, animation);
    return { ...keyframe, source, time: readFrame(source, spelling).time };
  });
  return { ...animation, ...spelling, keyframes };
}

/** The same animation in other words. Comments and unknown attributes stay. `sheet` is for a dialect that states its size. */
export function inSpelling(animation: Animation, { dialect, timeUnit }: Spelling, sheet?: Size): Animation {
  if (dialect === animation.dialect && timeUnit === animation.timeUnit) return animation;
  const spelling = { dialect, timeUnit };
  const size = sheet ? { width: sheet.width, height: sheet.height } : animation.textureSize;
  return {
    ...animation,
    ...spelling,
    textureSize:
      dialect === 'sister' ? size : animation.dialect === 'sister' ? undefined : animation.textureSize,
    keyframes: animation.keyframes.map((keyframe) => ({
      ...keyframe,
      source: keyframe.source && respelledKeyframe(keyframe, animation, spelling),
    })),
    layout: { ...animation.layout, root: respelledRoot(animation, dialect) },
  };
}

function respelledKeyframe(keyframe: Keyframe, animation: Animation, spelling: Spelling): XmlElement {
  const renamed = NUMBER_FIELDS.reduce(
    (element, field) => respellAttribute(element, nameIn(spelling.dialect, FIELDS[field])),
    keyframeElement(keyframe, animation),
  );
  if (spelling.timeUnit === animation.timeUnit) return renamed;
  const time = formatFloat(keyframe.time * unitsPerSecond(spelling));
  return setAttribute(renamed, nameIn(spelling.dialect, FIELDS.time), time, FIELDS.height.name);
}

function respelledRoot(animation: Animation, dialect: Dialect): XmlElement {
  const root = rootElement(animation);
  const [from, to] = [loopAttribute(animation.dialect), loopAttribute(dialect)];
  if (from === to) return root;
  const looping = setAttribute(root, to, loopText(dialect, animation.loop), 'Name');
  const [, mark = '', rest = ''] = /^(\ufeff?)([^]*)$/.exec(root.lead) ?? [];
  const declaration = DECLARATION + (lineEndOf(animation.layout) || '\n');
  const declared = rest.includes('<?xml') ? rest : declaration + rest;
  const lead = mark + (dialect === 'sister' ? declared : rest.replace(declaration, ''));
  return { ...removeAttribute(looping, from), lead };
}

/** The animation as this engine needs it, on the sheet that was found for it. */
export function fittedTo(engine: Engine, animation: Animation, sheet: FoundSheet | undefined): Animation {
  const converted = inSpelling(animation, engine, sheet);
  return setTexture(converted, sheet?.pathForGame ?? converted.texturePath, sheet);
}
