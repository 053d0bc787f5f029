export const godot = {
  'format.badResource': 'This is not a Godot text resource, or it is damaged here.',
  'format.notSpriteFrames': 'This Godot resource is not SpriteFrames.',
  'format.embeddedTexture':
    'A frame is an embedded {{type}}. Save the picture as a PNG file, and use that for the frame in Godot.',
  'godot.noSprites':
    'This scene has no SpriteFrames. Import the scene that has the AnimatedSprite node. AnimationPlayer tracks are not read: slice their sheet instead.',
  'godot.notText':
    '“{{path}}” is not a text resource. In Godot’s Inspector, use Save As to make it a .tres file.',
  'godot.missing': '“{{path}}” was not found. Import this file from inside its Godot project.',
  'godot.circular': 'A texture uses itself as its atlas, directly or through other textures.',
  'godot.tooLarge': 'The files that this file uses are together larger than the limit of {{limit}} MB.',
  'godot.leftOut': '“{{name}}” is left out. {{cause}}',
  'godot.flipped': 'The scene flips “{{name}}”. Its frames are imported as they were drawn.',
  'godot.marksLeftOut':
    '“{{name}}” was changed after Keyreel exported it, so its pivots, boxes, points, events and motion are left out.',
} as const;
