export const steady = {
  'command.steady': 'Steady…',
  'step.steady': 'Steady',
  'steady.title': 'Steady',
  'steady.working': 'Aligning',
  'steady.scope': 'Apply to',
  'steady.scope.keyframes': '{{count}} selected keyframes',
  'steady.scope.animation': 'This animation',
  'steady.scope.files_one': 'The selected animation',
  'steady.scope.files_other': '{{count}} selected animations',
  'steady.scope.sheet': 'All {{count}} on this sheet',
  'steady.anchor': 'Align by',
  'steady.anchor.feet': 'Feet',
  'steady.anchor.center': 'Centre',
  'steady.anchor.content': 'Content',
  'steady.anchor.pivot': 'Pivots',
  'steady.about.feet': 'The body stays over one spot on the ground. Use this for characters.',
  'steady.about.center':
    'The centre of the art stays in one place. Use this for effects and things that fly.',
  'steady.about.content':
    'Each frame goes where it best matches the first. Use this for poses that change little.',
  'steady.about.pivot': 'Each keyframe’s pivot stays in one place.',
  'steady.shown': 'Animation to show',
  'steady.show': 'Show {{name}}',
  'steady.before': 'Before',
  'steady.after': 'After',
  'steady.comparison': 'Before and after, stretched to one size as the game draws them',
  'steady.fits': 'Every keyframe becomes {{width}} × {{height}} px. There is room for that on the sheet.',
  'steady.comparisonOnPivots': 'Before and after, on their pivots as the game draws them',
  'steady.pivots': 'Pivots keep the poses in place, and a colour key hides any background. Nothing is baked.',
  'steady.bakesStrays':
    'Pivots keep the poses in place. Some keyframes show more than their pose, so saving copies their animations to a baked sheet.',
  'steady.stray':
    'Keyframe {{number}} shows other art, or a background that a colour key cannot hide, at {{x}}, {{y}}.',
  'steady.moreStrays_one': '{{count}} more keyframe has the same problem.',
  'steady.moreStrays_other': '{{count}} more keyframes have the same problem.',
  'steady.already': 'These keyframes are steady already.',
  'steady.bakes':
    'There is no room here for keyframes of {{width}} × {{height}} px, so saving copies them to a baked sheet. The artist’s sheet is not changed.',
  'steady.bakesAgain':
    'Every keyframe becomes {{width}} × {{height}} px. Saving bakes them again from the artist’s sheet.',
  'steady.mustLoad': 'This game does not read TexturePath. Its code will have to load the baked sheet.',
  'steady.more_one': '{{count}} more keyframe has no room.',
  'steady.more_other': '{{count}} more keyframes have no room.',
  'steady.leftOut': 'These are left out, because they have no sheet or no keyframes: {{names}}',
  'steady.apply': 'Steady',
  'steady.stale': '{{name}} changed while Steady was working, so nothing was done. Try again.',

  'steady.noBackground':
    'The sheet has no transparency and no plain background, so its art cannot be aligned. Set a colour key.',
  'steady.noPivot': 'The keyframe at {{x}}, {{y}} has no pivot to align by.',
  'steady.edge': 'Keyframe {{number}} cannot grow: the edge of the sheet is in the way.',
  'steady.art': 'Keyframe {{number}} cannot grow: the art at {{x}}, {{y}} is in the way.',
  'steady.neighbor':
    'Keyframe {{number}} cannot grow: keyframe {{neighbor}} of “{{name}}” is in the way at {{x}}, {{y}}.',
  'steady.severalSheets':
    'The files have different sheets or colour keys. Only files with the same sheet and colour key get the same size.',
  'steady.sameName': 'Another of the files has the same name, so they cannot both go into one folder.',

  'command.chooseSource': 'Choose Source Sheet…',
  'step.setSource': 'Set Source Sheet',
  'source.label': 'Source',
  'source.lost': 'This image is missing. The baked sheet still plays. Choose the image to move poses again.',
  'source.due': 'Saving bakes the sheet again.',
  'source.isProduct': 'That is the baked sheet itself. Choose the image that it was made from.',
  'bake.noSource': 'Keyreel needs the source, {{path}}, to bake this animation. {{cause}}',
  'bake.relinkFirst':
    '{{image}} has changed, so baking now would lose poses. Relink first, or accept the keyframes as they are.',
  'bake.made': 'The poses were baked from {{old}} into {{image}}, which the game loads.',
  'bake.painted':
    '{{old}} was changed after Keyreel baked it, so it was not replaced. The poses were baked into {{image}}.',
  'bake.resized_one':
    'Cells are now {{width}} × {{height}} px. {{count}} other move was changed to match, so that the character keeps one size.',
  'bake.resized_other':
    'Cells are now {{width}} × {{height}} px. {{count}} other moves were changed to match, so that the character keeps one size.',
};
