export const exporting = {
  'export.notCarried': '{{format}} cannot carry {{feature}}.',
  'export.empty': '“{{name}}” has no keyframes, and is left out.',
  'export.centered': 'The frames of “{{name}}” differ in size, and are centred on the largest.',
  'export.rounded': 'The rectangles of “{{name}}” are rounded to whole pixels.',
  'export.speed':
    'This format cannot keep the speed of “{{name}}”: a frame lasts from {{least}} to {{most}} s.',
  'export.noTime': '“{{name}}” has keyframes with no time, which get 1/60 s.',
  'export.colorsReduced': '“{{name}}” has more than the 255 colours of a GIF frame, so they are reduced.',
  'export.partialAlpha':
    'GIF has no partial transparency, so such pixels of “{{name}}” become solid or clear. A background avoids that.',
  'export.framesRepeated':
    'Godot 3 has one speed an animation, so longer frames of “{{name}}” are repeated at {{speed}} FPS.',
  'export.timesRounded': 'The times of “{{name}}” are rounded to 1/{{speed}} s.',
  'export.overInput': 'The export would replace this file, which it is made from. Choose another place.',
  'export.otherSheetName': '{{usual}} is the sheet of {{user}}, so the new sheet is {{name}}.',
  'export.strayFrame':
    '{{name}} is named like a frame, but is not part of this export. It stays in the folder.',
  'export.needsFolder': 'This format holds one animation a file. Give a folder to export {{count}} of them.',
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
