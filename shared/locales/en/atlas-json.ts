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
    'The frames end before the tags do, so a tag may get the wrong ones. In Aseprite, export all frames, with Ignore Empty off and no --frame-range.',
  'import.missingFrames':
    '“{{name}}” lacks some frames, and the time that they took. In Aseprite, export all frames with Ignore Empty off.',
  'import.countsFrom':
    'Frame {{number}} is taken as the first. If empty ones came before, export with Ignore Empty off.',
  'import.strayData':
    'The file does not say which frames these slices or layer settings are for, so they are left out: {{names}}. Export one sprite at a time, with Tags on.',
  'import.polygons':
    'The frames were packed as polygons, and may show parts of their neighbours. In TexturePacker, set Trim mode to Trim.',
  'import.missingPack': '“{{path}}” has more frames of this atlas, and was not found.',
} as const;
