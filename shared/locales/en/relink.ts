export const relink = {
  'command.relink': 'Review Moved Art…',
  'step.relink': 'Relink',
  'step.useClosest': 'Use Closest Art',
  'step.keepKeyframes': 'Keep Keyframes as They Are',

  'relink.working': 'Comparing the sheet',
  'relink.bannerMoved_one': '{{name}} has changed, and the art of {{count}} keyframe has moved.',
  'relink.bannerMoved_other': '{{name}} has changed, and the art of {{count}} keyframes has moved.',
  'relink.bannerKey': '{{name}} has changed, and its background has a different colour.',
  'relink.bannerBake':
    '{{name}} has been repainted, and the sheet that is baked from it still has the old art.',
  'relink.bannerFailed': '{{name}} has changed, but Keyreel could not search it for moved art. {{cause}}',
  'relink.review': 'Review…',
  'relink.title': 'Follow the art in {{name}}?',
  'relink.body':
    'Moved and redrawn keyframes follow their art, and keep their times and boxes. Doubtful and missing keyframes stay where they are, and are flagged.',
  'relink.status.moved': 'Moved',
  'relink.status.redrawn': 'Redrawn',
  'relink.status.doubtful': 'Doubtful',
  'relink.status.missing': 'Missing',
  'relink.status.unchanged': 'Unchanged',
  'relink.keyframes': 'Keyframes whose art has changed',
  'relink.moves': 'Keyframe {{number}} moves from {{fromX}}, {{fromY}} to {{x}}, {{y}}.',
  'relink.inPlace': 'Keyframe {{number}} was redrawn in the same place.',
  'relink.later': 'Not Now',
  'relink.apply_one': 'Update {{count}} Animation',
  'relink.apply_other': 'Update {{count}} Animations',
  'relink.flagged_one': '{{count}} keyframe is flagged.',
  'relink.flagged_other': '{{count}} keyframes are flagged.',
  'relink.show': 'Show',
  'relink.useClosest': 'Use That Art',
  'relink.keep': 'Keep as It Is',
  'relink.bannerChanged_one': '{{name}} has changed, and {{count}} keyframe now shows different art.',
  'relink.bannerChanged_other': '{{name}} has changed, and {{count}} keyframes now show different art.',
  'relink.reviewAll': 'Review All…',
  'relink.bodyFlags':
    'Keyreel is not sure where the art of these keyframes is now. The closest match is on the right.',
  'relink.bodyNotKept':
    'The old version of the sheet is not on this computer. Choose a copy of it to find the art again, or keep the keyframes if they look right.',
  'relink.status.changed': 'Changed',
  'relink.showsOther': 'Keyframe {{number}} now shows this.',
  'relink.chooseOld': 'Choose Old Image…',
  'relink.notThatImage': 'The keyframes were not placed on this image.',
  'relink.useAllClosest_one': 'Use Closest Art for {{count}}',
  'relink.useAllClosest_other': 'Use Closest Art for {{count}}',
  'relink.keepAll': 'Keep All as They Are',
  'relink.missing': 'Keyframe {{number}} stays: its art is not in the new sheet.',
  'relink.unlike':
    'Keyframe {{number}} stays: the closest art, at {{x}}, {{y}}, is too different to be sure.',
  'relink.ambiguous':
    'Keyframe {{number}} stays: the art at {{x}}, {{y}} matches, but other art matches too.',
  'relink.taken': 'Keyframe {{number}} stays: the closest art, at {{x}}, {{y}}, comes from another frame.',
  'relink.cramped':
    'Keyframe {{number}} stays: its art is at {{x}}, {{y}}, but a rectangle of its size there would cut through art or leave the sheet.',
  'relink.blank': 'Keyframe {{number}} stays: it was empty, but now there is art in its place.',
  'relink.otherSheet': 'This file is not changed: its sheet is {{sheet}}.',
  'relink.leavesSource':
    'You gave its baked sheet, so that image is now its normal sheet. The animation is no longer baked.',
  'relink.hint':
    'To follow a changed sheet, run “keyreel relink” on these files. Add --accept to keep them as they are.',
  'relink.noRecord':
    'There is no record of the image that this file was made for. Give the old and new images with --from and --to.',
  'relink.notKept_one':
    'The art of {{count}} keyframe has changed, and the old image is not on this computer. Give the images with --from and --to, or keep the keyframe with --accept.',
  'relink.notKept_other':
    'The art of {{count}} keyframes has changed, and the old image is not on this computer. Give the images with --from and --to, or keep the keyframes with --accept.',
  'relink.nothing': 'None of the files is an animation on this sheet.',
};
