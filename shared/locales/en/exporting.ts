export const exporting = {
  'export.notCarried': '{{format}} cannot store {{feature}}.',
  'export.empty': '“{{name}}” has no keyframes, and is left out.',
  'export.centered': 'The frames of “{{name}}” have different sizes. Each is centred in the largest size.',
  'export.rounded': 'The rectangles of “{{name}}” are rounded to whole pixels.',
  'export.speed':
    'This format cannot keep the speed of “{{name}}”: a frame must last from {{least}} to {{most}} s.',
  'export.noTime': '“{{name}}” has keyframes with no duration. They get 1/60 s.',
  'export.colorsReduced':
    '“{{name}}” has more than the 255 colours that a GIF frame allows, so its colours are reduced.',
  'export.partialAlpha':
    'GIF has no partial transparency, so such pixels of “{{name}}” become opaque or fully transparent. To avoid this, choose a background.',
  'export.framesRepeated':
    'Godot 3 has only one speed for each animation, so the longer frames of “{{name}}” are repeated at {{speed}} FPS.',
  'export.timesRounded': 'The times of “{{name}}” are rounded to 1/{{speed}} s.',
  'export.overInput': 'The export is made from this file and would replace it. Choose another place.',
  'export.otherSheetName': '{{usual}} is the sheet of {{user}}, so the new sheet is {{name}}.',
  'export.strayFrame':
    '{{name}} is named like a frame, but is not part of this export. It stays in the folder.',
  'export.needsFolder':
    'This format stores one animation in each file. To export {{count}} animations, give a folder.',
  'export.name': 'Sheet name',
  'export.usualNames': 'Each folder’s own name',
  'export.files': 'Files to write',
  'export.badName': 'A file cannot have this name. Try “{{safe}}”.',
  'export.nameOfSheet':
    '{{name}} is the sheet of “{{user}}”. To export to the same folder, use another name.',
  'export.nameOfAnimation': '{{name}} is an animation. To export to the same folder, use another name.',
  'export.nameRefused':
    '{{name}} is in use in that folder, so it is not replaced. Use another name or folder.',
  'export.orPassName': '{{refusal}} Or give the new sheet another name with --name.',
  'feature.times': 'frame times',
  'feature.loop': 'whether an animation loops',
  'feature.pivots': 'pivots',
  'feature.boxes': 'boxes',
  'feature.points': 'points',
  'feature.events': 'events',
  'feature.motion': 'root motion',
  'feature.cancels': 'cancels',
  'feature.colorKey': 'the colour key',
} as const;
