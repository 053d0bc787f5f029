export const atlasJson = {
  'format.notAtlas': 'This JSON is not a sprite atlas: it has no “frames”.',
  'format.unknownFrame':
    'The animation “{{name}}” lists the frame “{{frame}}”, which the atlas does not have.',
} as const;
