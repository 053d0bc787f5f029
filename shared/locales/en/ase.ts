export const ase = {
  'format.badTag': 'The tag “{{name}}” lies outside the file’s frames, of which there are {{count}}.',
  'format.notAseprite': 'This is not an Aseprite file.',
  'format.tilemap':
    'The layer “{{name}}” is a tilemap. Convert it to an ordinary layer in Aseprite, or export a sheet.',
  'import.blendMode': 'The layer “{{name}}” has a blend mode that Keyreel lacks, and is drawn as normal.',
  'import.emptyTags': 'These tags have no frames in the file, and are left out: {{names}}.',
  'import.untagged_one': '{{count}} frame is in no tag, and becomes an animation named after the file.',
  'import.untagged_other': '{{count}} frames are in no tag, and become an animation named after the file.',
} as const;
