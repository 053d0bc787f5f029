export const atlasJson = {
  'format.notAtlas': 'This JSON is not a sprite atlas: it has no “frames”.',
  'format.unknownFrame':
    'The animation “{{name}}” lists the frame “{{frame}}”, which the atlas does not have.',
  'format.whichFrames':
    'The frames’ names do not say which sprite, layer and tag each is from. In Aseprite, export with Item Filename “{title} ({layer}) #{tag} {frame}”, and with Layers and Tags on.',
  'format.whichNumbers':
    'It is not clear where the frames’ numbers start. In Aseprite, export with Ignore Empty off.',
  'format.whichLayer':
    'Two layers are named “{{name}}”. In Aseprite, rename one, or export with Ignore Empty off.',
  'format.whoseTags':
    'It is not clear which sprite each tag is from. Export with --tagname-format "{title}_{tag}". If the sheet has one sprite, turn Split Layers off.',
  'format.frameRange':
    'The tags use more frames than the file has, so a tag may get the wrong frames. In Aseprite, export all frames, with Ignore Empty off and no --frame-range.',
  'import.missingFrames':
    'Some frames of “{{name}}” are missing, so the animation is shorter. In Aseprite, export all frames with Ignore Empty off.',
  'import.countsFrom':
    'Frame {{number}} is used as the first frame. If there were empty frames before it, export with Ignore Empty off.',
  'import.strayData':
    'The file does not say which frames these slices or layer settings are for, so they are left out: {{names}}. Export one sprite at a time, with Tags on.',
  'import.polygons':
    'The frames were packed as polygons, and may show parts of their neighbours. In TexturePacker, set Trim mode to Trim.',
  'import.missingPack': 'More frames of this atlas are in “{{path}}”, but that file was not found.',
} as const;
