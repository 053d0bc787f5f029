export const sheet = {
  'sheet.transparent': 'No sprites found: the image is fully transparent.',
  'sheet.oneColor': 'No sprites found: the image is all one colour.',
  'sheet.noBackground':
    'No sprites found: the image has no transparency and no plain background. Choose a colour key, or set a grid.',
  'sheet.noise': 'No sprites found: the image looks like noise. If it is art, set a grid.',
  'sheet.tooManyPieces':
    'The image has more than the limit of {{limit, number}} separate pieces. Check the colour key, or set a grid.',
  'sheet.tooManyCells': 'The grid has more than the limit of {{limit, number}} cells.',
  'sheet.badGrid': 'A grid needs whole numbers, and cells of at least 1 px.',
  'sheet.noCells':
    'This grid has no cell that fits in the {{width}} × {{height}} px image and has art in it.',
  'sheet.artLeftOut': 'Some art is outside the cells of this grid.',
  'sheet.keyUnused': 'The colour key {{color}} is not in the image.',
  'sheet.isSource': 'This is the input sheet, and Keyreel never replaces it. Choose another place to write.',
  'sheet.unsure': 'This slicing is a guess and may be wrong. Check it, or set a grid.',
  'sheet.badFrame':
    'The keyframe at {{x}}, {{y}} of {{width}} × {{height}} px has no area or is outside the sheet.',
};
