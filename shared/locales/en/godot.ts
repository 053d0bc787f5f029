export const godot = {
  'format.badResource': 'This is not a Godot text resource, or it is damaged here.',
  'format.notSpriteFrames': 'This Godot resource is not SpriteFrames.',
  'format.embeddedTexture':
    'A frame is an embedded {{type}}. Only image files and regions of them are supported.',
} as const;
