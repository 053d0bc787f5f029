export const atlases = {
  'format.notStarling': 'This is not a Starling atlas: its root element is <{{name}}>, not <TextureAtlas>.',
  'format.flipped': 'Flipped frames are not supported. Pack the atlas again without flipping.',
} as const;
