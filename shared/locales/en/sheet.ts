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
  'sheet.keyUnused': 'The key colour {{color}} is nowhere in the image.',
  'sheet.isSource': 'This is the sheet being read, which is never replaced. Choose another place to write.',
  'sheet.unsure': 'This cut is a guess, and not a sure one. Check it, or give the grid.',
  'sheet.badFrame':
    'The keyframe at {{x}}, {{y}} of {{width}} × {{height}} px has no area or lies outside the sheet.',
};
