export const ase = {
  'format.badTag': 'The tag “{{name}}” lies outside the file’s frames, of which there are {{count}}.',
  'format.notAseprite': 'This is not an Aseprite file.',
  'format.damagedCel': 'The layer “{{name}}” is damaged on frame {{frame}}. Use an earlier copy of the file.',
  'format.externalTileset':
    'The tiles of the layer “{{name}}” are in another file. Hide the layer, or convert it to an ordinary one in Aseprite.',
  'format.unknownLayer': 'The layer “{{name}}” is of a kind that Keyreel lacks. Hide it, or export a sheet.',
  'format.tooMuchDrawing': 'The layers are too many or too large. Merge some, or split the file.',
  'import.pixelShape':
    'The sprite’s Pixel Aspect Ratio is {{width}}:{{height}}. Its pixels are imported square.',
  'import.blendMode': 'The layer “{{name}}” has a blend mode that Keyreel lacks, and is drawn as normal.',
  'import.emptyTags': 'These tags have no frames in the file, and are left out: {{names}}.',
  'import.untagged_one': '{{count}} frame is in no tag, and becomes an animation named after the file.',
  'import.untagged_other': '{{count}} frames are in no tag, and become an animation named after the file.',
} as const;
