export const formats = {
  'format.unknown': 'Keyreel does not import this kind of file. It imports {{extensions}}.',
  'format.damaged': 'The file is damaged or cut off, or is not what its extension says.',
  'format.badField': '“{{name}}” is missing or not valid.',
  'format.noAnimations': 'There are no animations here.',
  'format.tooManyPixels': 'The frames together have more than the limit of {{limit, number}} pixels.',
  'format.tooManyMarks':
    'The file has more than the limit of {{limit, number}} boxes, points and events, counted over all its frames.',
  'format.tooMuchText':
    'The names and events, counted over all frames, hold more than the limit of {{limit}} MB of text.',
  'format.tooManyAnimations': 'The file has more than the limit of {{limit, number}} animations.',
  'format.wildNumber':
    '“{{name}}” has a position, size or other number that is too large, or is not a number.',
  'format.offSheet': 'A frame of “{{name}}” reaches outside its image.',

  'import.missingImage': 'The image “{{path}}” was not found. Put it beside this file.',
  'import.networkImage':
    'The image “{{path}}” is on the network and is not opened. Copy it beside this file.',
  'import.otherImage': 'The image “{{path}}” was not found, so {{used}} is used.',
  'import.otherSize': 'The image is {{found}} px, and this file is for one of {{stated}}. Export both again.',
  'import.noFrames': '“{{name}}” has no frames.',
  'import.noTiming': '“{{name}}” has frames with no timing, which get {{time}} s.',
  'import.blankFrame': '“{{name}}” has frames with no image, which are left blank.',
  'format.renamed': 'Another animation is named “{{name}}”, so this one becomes “{{unique}}”.',
  'import.repeats':
    '“{{name}}” plays {{times}} times, but the game can only play once or loop. It will loop.',
  'import.sameFile': 'The import would write this file twice. Check the File column.',

  'table.cell': 'Row {{row}}, column {{column}}: {{cause}}',
  'table.empty': 'The cell is empty.',
  'table.notNumber':
    '“{{text}}” is not plainly one number. Write it like 1024 or 0.25, with times in seconds.',
  'table.notFlag': '“{{text}}” is neither true nor false.',
  'table.disagrees': '“{{text}}” differs from an earlier row of the same file. Make them the same.',
  'table.notFile': '“{{text}}” is not an .xml file. Delete the row if it is a total or a note.',
  'table.badFile': '“{{text}}” is not a plain file name inside the folder.',
  'table.badQuotes': 'Row {{row}} has a quotation mark that is misplaced or never closed.',
  'table.tooManyCells':
    'Row {{row}} has more cells than the header. Put quotes around a value with a comma in it.',
  'table.noHeader':
    'No header was found. It should name columns such as File, OffsetX, OffsetY, SizeX, SizeY and Time.',
  'table.missingColumn': 'The column {{column}} is missing.',
  'table.repeatedColumn': 'There are two columns for {{column}}.',
  'table.ignoredColumn': 'The column “{{column}}” is not one of Keyreel’s, and is ignored.',
  'table.notPasted_one': 'The column {{columns}} was not pasted.',
  'table.notPasted_other': 'These columns were not pasted: {{columns}}.',
  'table.noTimes': 'The rows have no Time column, so each lasts {{time}} s.',
  'table.whichUnit':
    'Row {{row}}: is {{text}} seconds or milliseconds? Head the column “{{column}} (s)” or “{{column}} (ms)”.',
  'table.otherSheet':
    'The table is for the sheet “{{sheet}}”, and the file has “{{present}}”. It may be another character’s, or older than a relink.',
  'table.otherRectangles':
    'The table has other rectangles than the file. If it is older than a relink, it puts the old ones back. To take only its times, delete its Offset and Size columns.',
  'table.otherOrder':
    'The table has the file’s rectangles in another order. If you did not move its rows, it is older than the file.',
  'table.twins':
    'Keyframes {{first}} and {{second}} look alike in a table, and rows have changed. Check which of them has the boxes and events.',
  'table.notFrames': 'These are not keyframes. Copy the columns OffsetX, OffsetY, SizeX, SizeY and Time.',
} as const;
