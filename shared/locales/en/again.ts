export const again = {
  'command.importAgain': 'Import Again',
  'command.reviewImport': 'Review Import Again…',
  'command.forgetImport': 'Forget Imported File',
  'menu.imported': 'Imported File',
  'again.title': 'Import {{name}} Again',
  'again.from': 'Imported',
  'again.banner': '{{name}} has changed.',
  'again.keeps': 'Your times, boxes, events and moves stay on their poses.',
  'again.notFound': '{{name}} was not found. If it has moved, drop it on this window.',
  'again.upToDate': 'There is nothing new to import.',
  'again.exists':
    'The file already exists. Use --force to replace it, or --again to update it and keep your edits.',
  'again.gone': '{{name}} is no longer in this file, so it is not changed.',
  'again.onSheet': 'The new art is added to {{name}}.',
  'again.added_one': 'Keyframe {{numbers}} is new.',
  'again.added_other': 'Keyframes {{numbers}} are new.',
  'again.redrawn_one': 'Keyframe {{numbers}} has new art.',
  'again.redrawn_other': 'Keyframes {{numbers}} have new art.',
  'again.removed_one': 'The old keyframe {{numbers}} is removed.',
  'again.removed_other': 'The old keyframes {{numbers}} are removed.',
  'again.passedOn_one':
    'Your events and motion on the old keyframe {{numbers}} move to the keyframe next to it.',
  'again.passedOn_other':
    'Your events and motion on the old keyframes {{numbers}} move to the keyframes next to them.',
  'again.reordered': 'The keyframes change order.',
  'again.loops': 'It now loops.',
  'again.playsOnce': 'It now plays once.',
  'again.taken_one': 'Keyframe {{numbers}} gets the file’s {{feature}}.',
  'again.taken_other': 'Keyframes {{numbers}} get the file’s {{feature}}.',
  'again.kept_one': 'Keyframe {{numbers}} keeps your {{feature}}, not the file’s.',
  'again.kept_other': 'Keyframes {{numbers}} keep your {{feature}}, not the file’s.',
  'again.own_one': 'You made keyframe {{numbers}}, so it keeps its rectangle.',
  'again.own_other': 'You made keyframes {{numbers}}, so they keep their rectangles.',
  'again.moved': 'Its frames have moved on the sheet.',
  'again.useForce': 'Nothing was written. Use --force to continue.',
  'again.alike': 'It looks and plays as before.',
  'again.marksLost_one':
    'Your time, boxes, points and cancels on the old keyframe {{numbers}} are removed too.',
  'again.marksLost_other':
    'Your times, boxes, points and cancels on the old keyframes {{numbers}} are removed too.',
  'again.unsure_one':
    'Frames were both moved and redrawn. Check that keyframe {{numbers}} has the right marks.',
  'again.unsure_other':
    'Frames were both moved and redrawn. Check that keyframes {{numbers}} have the right marks.',
} as const;
