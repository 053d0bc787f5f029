export const formats = {
  'format.unknown': 'Keyreel does not import this kind of file. It imports {{extensions}}.',
  'format.damaged': 'The file is damaged or incomplete, or it has the wrong extension.',
  'format.badField': '“{{name}}” is missing or not valid.',
  'format.noAnimations': 'There are no animations here.',
  'format.tooManyPixels': 'The frames together have more than the limit of {{limit, number}} pixels.',
  'format.tooManyMarks':
    'The file has more than the limit of {{limit, number}} boxes, points and events, counted over all its frames.',
  'format.tooMuchText':
    'The names and events, counted over all frames, have more than the limit of {{limit}} MB of text.',
  'format.tooManyAnimations': 'The file has more than the limit of {{limit, number}} animations.',
  'format.wildNumber':
    '“{{name}}” has a position, size or other number that is too large, or is not a number.',
  'format.offSheet': 'A frame of “{{name}}” goes outside its image.',

  'import.missingImage': 'The image “{{path}}” was not found. Put it next to this file.',
  'import.networkImage':
    'The image “{{path}}” is on the network, so it is not opened. Put a copy next to this file.',
  'import.otherImage': 'The image “{{path}}” was not found, so {{used}} is used.',
  'import.otherSize': 'The image is {{found}} px, but this file expects {{stated}}. Export both again.',
  'import.noFrames': '“{{name}}” has no frames.',
  'import.noTiming': '“{{name}}” has frames with no duration. They get {{time}} s.',
  'import.blankFrame': '“{{name}}” has frames with no image. They are left blank.',
  'format.renamed': 'Another animation is named “{{name}}”, so this one becomes “{{unique}}”.',
  'import.repeats':
    '“{{name}}” plays {{times}} times, but the game can only play once or loop. It will loop.',
  'import.sameFile': 'The import would write this file twice. Check the File column.',

  'table.cell': 'Row {{row}}, column {{column}}: {{cause}}',
  'table.empty': 'The cell is empty.',
  'table.notNumber':
    '“{{text}}” cannot be read as one number. Write it like 1024 or 0.25, with times in seconds.',
  'table.notFlag': '“{{text}}” must be true or false.',
  'table.disagrees': '“{{text}}” differs from an earlier row of the same file. Make them the same.',
  'table.notFile': '“{{text}}” is not an .xml file. Delete the row if it is a total or a note.',
  'table.badFile': '“{{text}}” is not a valid file name inside the folder.',
  'table.badQuotes': 'Row {{row}} has a quotation mark that is in the wrong place or is never closed.',
  'table.tooManyCells':
    'Row {{row}} has more cells than the header. Put quotes around a value with a comma in it.',
  'table.noHeader':
    'No header row was found. The table needs column names such as File, OffsetX, OffsetY, SizeX, SizeY and Time.',
  'table.missingColumn': 'The column {{column}} is missing.',
  'table.repeatedColumn': 'There are two columns for {{column}}.',
  'table.ignoredColumn': 'Keyreel does not know the column “{{column}}”, so it is ignored.',
  'table.notPasted_one': 'The column {{columns}} was not pasted.',
  'table.notPasted_other': 'These columns were not pasted: {{columns}}.',
  'table.noTimes': 'The rows have no Time column, so each lasts {{time}} s.',
  'table.whichUnit':
    'Row {{row}}: is {{text}} in seconds or milliseconds? Name the column “{{column}} (s)” or “{{column}} (ms)”.',
  'table.otherSheet':
    'The table is for the sheet “{{sheet}}”, but the file uses “{{present}}”. The table may be for another character, or it may be from before a relink.',
  'table.otherRectangles':
    'The rectangles in the table differ from those in the file. If the table is from before a relink, it puts the old rectangles back. To import only its times, delete its Offset and Size columns.',
  'table.otherOrder':
    'The table has the file’s rectangles in another order. If you did not move its rows, the table is older than the file.',
  'table.twins':
    'Keyframes {{first}} and {{second}} look the same in a table, and the rows have changed. Check which of them has the boxes and events.',
  'table.notFrames': 'These are not keyframes. Copy the columns OffsetX, OffsetY, SizeX, SizeY and Time.',
} as const;
