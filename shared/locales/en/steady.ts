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
  'steady.about.feet': 'The body stays over one spot of the ground. For characters.',
  'steady.about.center': 'The middle of the art stays put. For effects and things that fly.',
  'steady.about.content': 'Each frame lies where it best matches the first. For poses that change little.',
  'steady.about.pivot': 'Each keyframe’s pivot stays put.',
  'steady.shown': 'Animation to show',
  'steady.show': 'Show {{name}}',
  'steady.before': 'Before',
  'steady.after': 'After',
  'steady.comparison': 'Before and after, stretched over one quad as the game draws them',
  'steady.fits': 'Every keyframe becomes {{width}} × {{height}} px. There is room for that on the sheet.',
  'steady.comparisonOnPivots': 'Before and after, on their pivots as the game draws them',
  'steady.pivots': 'Pivots hold the poses still, and a key colour hides any background. Nothing is baked.',
  'steady.bakesStrays':
    'Pivots hold the poses still. Some keyframes show more than their pose, so saving copies their animations to a baked sheet.',
  'steady.stray':
    'Keyframe {{number}} shows other art, or a background that a key colour cannot hide, at {{x}}, {{y}}.',
  'steady.moreStrays_one': 'So does {{count}} more keyframe.',
  'steady.moreStrays_other': 'So do {{count}} more keyframes.',
  'steady.already': 'These keyframes are steady already.',
  'steady.bakes':
    'Keyframes of {{width}} × {{height}} px have no room here, so saving copies them to a baked sheet. The artist’s sheet stays as it is.',
  'steady.bakesAgain':
    'Every keyframe becomes {{width}} × {{height}} px. Saving bakes them again from the artist’s sheet.',
  'steady.mustLoad': 'This game does not read TexturePath. Its code will have to load the baked sheet.',
  'steady.more_one': '{{count}} more keyframe has no room.',
  'steady.more_other': '{{count}} more keyframes have no room.',
  'steady.leftOut': 'Left out, for want of a sheet or of keyframes: {{names}}',
  'steady.apply': 'Steady',
  'steady.stale': '{{name}} changed meanwhile, so nothing was steadied. Try again.',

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

  'command.chooseSource': 'Choose Source Sheet…',
  'step.setSource': 'Set Source Sheet',
  'source.label': 'Source',
  'source.lost': 'This image is missing. The baked sheet still plays. Choose the image to move poses again.',
  'source.due': 'Saving bakes the sheet again.',
  'source.isProduct': 'That is the baked sheet itself. Choose the image that it was made from.',
  'bake.noSource': 'Its source, {{path}}, is needed to bake it. {{cause}}',
  'bake.relinkFirst':
    '{{image}} has changed, so baking now would lose poses. Relink first, or accept the keyframes as they are.',
  'bake.made': 'The poses were baked from {{old}} into {{image}}, which the game loads.',
  'bake.painted':
    '{{old}} is not as Keyreel baked it, so it was left alone. The poses were baked into {{image}}.',
  'bake.resized_one':
    'Cells are now {{width}} × {{height}} px. {{count}} other move was changed to match, so that the character keeps one size.',
  'bake.resized_other':
    'Cells are now {{width}} × {{height}} px. {{count}} other moves were changed to match, so that the character keeps one size.',
};
