export const atlases = {
  'format.notStarling': 'This is not a Starling atlas: its root element is <{{name}}>, not <TextureAtlas>.',
  'format.genericXml': 'This is TexturePacker’s generic XML. Set its Data Format to Sparrow / Starling.',
  'format.notPng':
    'Keyreel cannot open “{{path}}”. Put a PNG copy of it next to this file, or set the packer’s Texture format to PNG.',
  'import.pngInstead': 'Keyreel cannot open “{{path}}”, so {{used}} is used.',
  'format.notCocos': 'This property list is not a Cocos sprite sheet or list of animations.',
  'format.particles': 'This is a particle effect, which has no frames.',
  'format.noSheets':
    'This file does not say which sprite sheet its animations use. List the sheet’s .plist under “spritesheets” in “properties”, or import that .plist instead.',
  'format.missingSheet': 'The sprite sheet “{{path}}” was not found. Put it next to this file.',
  'format.notLibgdx': 'This is not a libGDX or Spine atlas with regions in it.',
  'format.strayBlankLine':
    'The line above is empty. An atlas may have an empty line only before the name of an image.',
  'import.overlaps':
    'Frames overlap on “{{image}}” and may show parts of each other. In Spine, set Packing to Rectangles.',
  'format.notUnityImage': 'This is not the .meta file of an image. Choose one such as hero.png.meta.',
  'format.noSlices':
    'The image has no sprites. In Unity, set its Sprite Mode to Multiple, slice it in the Sprite Editor and choose Apply.',
  'import.singleSprite':
    'The image is imported as one frame. To get its slices, set its Sprite Mode to Multiple in Unity.',
} as const;
