export const sheet = {
  'sheet.transparent': 'No sprites found: the image is wholly transparent.',
  'sheet.oneColor': 'No sprites found: the image is all one colour.',
  'sheet.noBackground':
    'No sprites found: the image has neither transparency nor a plain background. Choose a key colour, or give the grid.',
  'sheet.noise': 'No sprites found: the image looks like noise. If it is art, give the grid.',
  'sheet.tooManyPieces':
    'The image falls into more than the limit of {{limit, number}} separate pieces. Check the key colour, or give the grid.',
  'sheet.tooManyCells': 'The grid has more than the limit of {{limit, number}} cells.',
  'sheet.badGrid': 'A grid needs whole numbers, and cells of at least 1 px.',
  'sheet.noCells': 'No cell of this grid both fits the {{width}} × {{height}} px image and holds any art.',
  'sheet.artLeftOut': 'Some art lies outside the cells of this grid.',
  'sheet.mayTouch_one':
    'The sprite at {{x}}, {{y}} is about twice as long as most, and may be two that touch.',
  'sheet.mayTouch_other':
    '{{count}} sprites are about twice as long as most, and may each be several that touch. The first is at {{x}}, {{y}}.',
  'sheet.keyUnused': 'The key colour {{color}} is nowhere in the image.',
  'sheet.isSource': 'This is the sheet being read, which is never replaced. Choose another place to write.',
  'sheet.unsure': 'This cut is a guess, and not a sure one. Check it, or give the grid.',
  'sheet.badFrame':
    'The keyframe at {{x}}, {{y}} of {{width}} × {{height}} px has no area or lies outside the sheet.',
  'steady.noBackground':
    'The sheet has neither transparency nor a plain background, so its art cannot be aligned. Set a key colour.',
  'steady.noPivot': 'The keyframe at {{x}}, {{y}} has no pivot to align by.',
  'steady.edge': 'Keyframe {{number}} cannot grow: the edge of the sheet is in the way.',
  'steady.art': 'Keyframe {{number}} cannot grow: the art at {{x}}, {{y}} is in the way.',
  'steady.neighbor':
    'Keyframe {{number}} cannot grow: keyframe {{neighbor}} of “{{name}}” is in the way at {{x}}, {{y}}.',
  'steady.severalSheets':
    'The files differ in sheet or key colour. Only those that share both are made one size.',
  'steady.sameName': 'Another of the files has this name too, and one folder cannot hold both.',
  'relink.missing': 'Keyframe {{number}} stays: its art is not in the new sheet.',
  'relink.unlike':
    'Keyframe {{number}} stays: the closest art, at {{x}}, {{y}}, is too different to be sure.',
  'relink.ambiguous': 'Keyframe {{number}} stays: the art at {{x}}, {{y}} fits, but so does other art.',
  'relink.taken': 'Keyframe {{number}} stays: the closest art, at {{x}}, {{y}}, comes from another frame.',
  'relink.cramped':
    'Keyframe {{number}} stays: its art is at {{x}}, {{y}}, but a rectangle of its size there would cut through art or leave the sheet.',
  'relink.blank': 'Keyframe {{number}} stays: it was empty, and its place no longer is.',
  'relink.otherSheet': 'This file is left alone: its sheet is {{sheet}}.',
  'relink.namesNew':
    '{{file}} already names the new image. Its keyframes are taken to be those of the old one, so relink it only once.',
  'relink.nothing': 'None of the files is an animation on this sheet.',
} as const;
