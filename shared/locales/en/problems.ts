export const problems = {
  'problems.checking': 'Checking…',
  'problem.unreadable': '{{cause}}',
  'problem.broken-folder-settings': 'These folder settings are being ignored. {{cause}}',
  'problem.ambiguous-value':
    '{{name}}="{{text}}" is ambiguous. The game reads it as {{game}}; Keyreel shows {{shown}} until you correct it.',
  'problem.no-name': 'The animation has no Name, which crashes the game.',
  'problem.no-keyframes': 'The animation has no keyframes, so the game reads out of bounds.',
  'problem.no-texture': 'The file does not say which sheet it uses.',
  'problem.missing-texture': 'The sheet “{{path}}” was not found.',
  'problem.missing-source':
    'The source “{{path}}” is missing or cannot be read. The baked sheet still plays, but its poses cannot be moved.',
  'problem.network-texture':
    'The sheet “{{path}}” is on the network, and is not opened unless you choose it.',
  'problem.unreadable-texture': 'The sheet “{{path}}” cannot be used. {{cause}}',
  'problem.changed-sheet_one': '{{path}} has changed since {{count}} keyframe was placed on it.',
  'problem.changed-sheet_other': '{{path}} has changed since {{count}} keyframes were placed on it.',
  'problem.moved-texture':
    '“{{path}}” is not on this computer. Keyreel uses an image with the same name near the file.',
  'problem.empty-name': 'The Name is empty.',
  'problem.duplicate-name': '{{file}} is also named “{{name}}”.',
  'problem.non-ascii':
    'The game cannot read {{name}}="{{text}}" correctly, because it has characters outside ASCII.',
  'problem.bare-ampersand': 'The game cannot read the & in the name “{{text}}” correctly. Write it as &amp;.',
  'problem.name-case': 'The game looks for {{expected}} and does not see {{name}}.',
  'problem.misread-value': 'The game reads {{name}}="{{text}}" as {{game}}, not {{shown}}.',
  'problem.missing-value': '{{name}} is missing or empty, and counts as 0.',
  'problem.bad-color-key': 'ColorKey="{{text}}" is not a colour like #ff00ff, and is ignored.',
  'problem.stray-element': 'The game reads <{{name}}> as a keyframe.',
  'problem.bad-size': 'Keyframe {{number}} has a size of {{width}} × {{height}}.',
  'problem.bad-time': 'Keyframe {{number}} lasts {{time}} s. The game shows it for one update.',
  'problem.off-sheet': 'Keyframe {{number}} goes outside the {{width}} × {{height}} sheet.',
  'problem.unequal-sizes':
    'Keyframe {{number}} is {{width}} × {{height}} but the first is {{firstWidth}} × {{firstHeight}}. The game stretches them to the same size.',
  'problem.fork-dialect':
    'The file is for the fork engine (offsetX, offsetY, time). The standard game reads these values as 0.',
  'problem.sister-dialect':
    'The file is for the sister engine (Type, milliseconds). The standard game reads its times as seconds and does not loop.',
  'fix.write': 'Write {{text}}',
  'fix.commentOut': 'Make it a comment',
  'problem.other-dialect':
    'The file is in the {{dialect}} dialect. This game loads the {{wanted}} dialect, so it would read the file incorrectly.',
  'problem.texture-start': 'The game would not find the sheet at TexturePath="{{path}}".',
  'problem.texture-size':
    'TextureSizeX and TextureSizeY must be {{width}} × {{height}}, or the game draws the wrong part of the sheet.',
  'problem.unloaded-texture':
    'These frames are on {{path}}, but the game’s code chooses the sheet, and would draw them from {{other}}.',
  'problem.grey-texture':
    '{{path}} is a greyscale image, which the game draws in red. Save it as RGB or RGBA.',
  'problem.webp-texture':
    '{{path}} is a WebP image. The game can load it only if Windows has an optional codec. Save it as a PNG.',
  'problem.outside-texture':
    '{{path}} is outside the game’s folder, so the game will not find it on another computer.',
  'problem.times-too-long':
    'Every keyframe lasts {{limit}} seconds or more. The times may be a thousand times too long.',
  'problem.times-too-short':
    'Every keyframe lasts under a millisecond. The times may be a thousand times too short.',
  'problem.non-ascii-path':
    'The game cannot load “{{path}}”: a file or folder name has characters outside ASCII.',
  'problem.outdated-names':
    'This header still lists “{{path}}”, which was renamed or removed. Write the names again with Use in Your Game…',
  'problem.missing-source-path': 'The game’s code uses “{{path}}”, but that file does not exist.',
  'fix.convert': 'Convert',
} as const;
