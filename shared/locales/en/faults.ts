export const faults = {
  'fault.unexpected': 'Something unexpected went wrong: {{detail}}',
  'fault.cancelled': 'Cancelled.',
  'fault.notFound': 'The file or its folder does not exist.',
  'fault.notAFile': 'This is not a regular file.',
  'fault.denied': 'You do not have permission for this file or its folder.',
  'fault.readOnly': 'The file is read-only.',
  'fault.diskFull': 'The disk is full.',
  'fault.busy': 'Another program is using the file. Close it there and try again.',
  'fault.system': 'The system reported an error: {{detail}}',
  'fault.exists': 'A file with this name already exists.',
  'fault.existsUseForce': 'The file already exists. Use --force to replace it.',
  'fault.changedOnDisk': 'The file was changed by another program.',
  'fault.nameTooLong': 'The name or the path is too long for this disk.',
  'fault.notStored': 'The disk did not store the data correctly. Try again, or save to another disk.',
  'fault.otherRun':
    'Another Keyreel process is still writing in this folder. Try again when it has finished.',
  'fault.writtenTwice':
    'This is the same file as {{other}}, so it would be written twice with different contents.',
  'fault.sheetInUse': 'This image is the sheet of {{user}}, so it is not replaced. Choose another place.',
  'fault.notTakenBack':
    'A change to this folder was interrupted, and cannot be undone yet. {{cause}} The old files are kept in {{benches}}.',
  'fault.notOpened': 'This file has not been opened in Keyreel.',
  'fault.alreadyOpen': 'This file is open in another tab. Close that tab first, or choose another name.',
  'fault.fileTooLarge': 'The file is larger than the limit of {{limit}} MB.',
  'fault.notUtf8':
    'The file is not UTF-8 text. Open it in a text editor, choose Save As, and set the encoding to UTF-8.',
  'fault.emptyFile': 'The file is empty.',
  'fault.badXml': 'This is not well-formed XML: {{detail}}',
  'fault.badTag': 'This tag is not well-formed XML. Each attribute must be written as Name="value".',
  'fault.instruction':
    'The game cannot load a file that has <?…?> anywhere except at the very start. Remove it.',
  'fault.tooDeep': 'Elements are nested deeper than the limit of {{limit}}.',
  'fault.tooManyElements': 'The file has more than the limit of {{limit, number}} elements.',
  'fault.tooManyKeyframes': 'There are more than the limit of {{limit, number}} keyframes.',
  'fault.notAnimation': 'This is not an animation: its root element is <{{name}}>, not <Animation>.',
  'fault.wrappedAnimation':
    'This <Animation> is inside <{{name}}>. The game loads only one animation from a file, and it must be the root element. Put each animation in its own file.',
  'fault.severalRoots':
    'A second root element starts here. The game loads only one animation from a file. Put each animation in its own file.',
  'fault.notImage': 'This is not a PNG, BMP, JPEG, WebP or GIF image.',
  'fault.imageTooLarge':
    'The image is {{width}} × {{height}} px. The limit is {{limit, number}} px for each side.',
  'fault.imageTooHeavy':
    'The image’s {{width}} × {{height}} pixels need more than the limit of {{limit}} MB. Save it as a PNG with 8 bits per channel.',
  'fault.imageDamaged': 'The image is damaged or incomplete.',
  'fault.badJson': 'This is not valid JSON: {{detail}}',
  'fault.badSetting': 'The value of “{{name}}” is not valid.',
  'fault.newerVersion': 'This file is from a newer Keyreel (file version {{version}}). Update Keyreel.',
  'fault.noSheet': 'The animation has no sheet that can be read. Give one with --texture.',
} as const;
