export const formats = {
  'format.unknown': 'Keyreel does not import this kind of file. It imports {{extensions}}.',
  'format.damaged': 'The file is damaged or cut off, or is not what its extension says.',
  'format.badField': '“{{name}}” is missing or not valid.',
  'format.noAnimations': 'There are no animations here.',
  'format.tooManyPixels': 'The frames together have more than the limit of {{limit, number}} pixels.',
  'format.offSheet': 'A frame of “{{name}}” reaches outside its image.',
  'format.notAtlas': 'This JSON is not a sprite atlas: it has no “frames”.',
  'format.unknownFrame':
    'The animation “{{name}}” lists the frame “{{frame}}”, which the atlas does not have.',
  'format.badTag': 'The tag “{{name}}” lies outside the file’s frames, of which there are {{count}}.',
  'format.notAseprite': 'This is not an Aseprite file.',
  'format.tilemap':
    'The layer “{{name}}” is a tilemap. Convert it to an ordinary layer in Aseprite, or export a sheet.',
  'format.notStarling': 'This is not a Starling atlas: its root element is <{{name}}>, not <TextureAtlas>.',
  'format.flipped': 'Flipped frames are not supported. Pack the atlas again without flipping.',
  'format.badResource': 'This is not a Godot text resource, or it is damaged here.',
  'format.notSpriteFrames': 'This Godot resource is not SpriteFrames.',
  'format.embeddedTexture':
    'A frame is an embedded {{type}}. Only image files and regions of them are supported.',

  'import.missingImage': 'The image “{{path}}” was not found. Put it beside this file.',
  'import.networkImage':
    'The image “{{path}}” is on the network and is not opened. Copy it beside this file.',
  'import.otherImage': 'The image “{{path}}” was not found, so {{used}} is used.',
  'import.firstFrameOnly': 'This image is animated. Only its first frame is imported.',
  'import.noFrames': '“{{name}}” has no frames.',
  'import.noTiming': '“{{name}}” has frames with no timing, which get {{time}} s.',
  'import.blankFrame': '“{{name}}” has frames with no image, which are left blank.',
  'format.renamed': 'Another animation is named “{{name}}”, so this one becomes “{{unique}}”.',
  'import.blendMode': 'The layer “{{name}}” has a blend mode that Keyreel lacks, and is drawn as normal.',
  'import.repeats':
    '“{{name}}” plays {{times}} times, but the game can only play once or loop. It will loop.',
  'import.untagged_one': '{{count}} frame is in no tag, and becomes an animation named after the file.',
  'import.untagged_other': '{{count}} frames are in no tag, and become an animation named after the file.',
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
