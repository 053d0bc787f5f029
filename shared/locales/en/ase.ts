export const ase = {
  'format.badTag':
    'The tag “{{name}}” uses frames that the file does not have. The file’s frame count is {{count}}.',
  'format.notAseprite': 'This is not an Aseprite file.',
  'format.damagedCel': 'The layer “{{name}}” is damaged on frame {{frame}}. Use an earlier copy of the file.',
  'format.externalTileset':
    'The tiles of the layer “{{name}}” are in another file. Hide the layer, or convert it to a normal layer in Aseprite.',
  'format.unknownLayer':
    'Keyreel cannot read the type of the layer “{{name}}”. Hide the layer, or export a sheet.',
  'format.tooMuchDrawing':
    'There are too many layers, or they are too large. Merge some layers, or split the file.',
  'import.pixelShape':
    'The sprite’s Pixel Aspect Ratio is {{width}}:{{height}}. Keyreel imports its pixels as squares.',
  'import.blendMode':
    'The layer “{{name}}” has a blend mode that Keyreel does not support. It is drawn in Normal mode.',
  'import.emptyTags': 'These tags have no frames in the file, and are left out: {{names}}.',
  'import.untagged_one': '{{count}} frame has no tag. It becomes an animation with the name of the file.',
  'import.untagged_other':
    '{{count}} frames have no tag. They become an animation with the name of the file.',
} as const;
