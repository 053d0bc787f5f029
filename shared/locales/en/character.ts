export const character = {
  'problem.broken-character': 'This file cannot be read, so the moves are guessed. {{cause}}',
  'problem.missing-move-animation': '“{{name}}” plays “{{file}}”, which is not in this folder.',
  'problem.combo-loop': 'The combo of “{{name}}” goes in a circle, so it has no first move.',
  'problem.unreachable-move': '“{{name}}” can never start. {{cause}}',
  'problem.key-bound-twice': 'The key {{key}} is used for both “{{other}}” and “{{name}}”.',
  'character.stuck.noKey': 'It has no key.',
  'character.stuck.noAnimation': 'It has no animation.',
  'character.stuck.neverInAir': 'It starts only in the air, and the character never leaves the ground.',
  'character.stuck.followsNothing': 'It comes after “{{other}}”, but no move has that name.',
  'character.stuck.followsStuck': 'It comes after “{{other}}”, which can never start.',
  'character.stuck.hidden': 'Moves that are higher in the list already use all of its keys.',

  'character.otherRoot':
    'A character file must start with <Character>, but this file starts with <{{name}}>.',
  'character.badNumber': '{{name}}="{{text}}" must be a number from {{least}} to {{most}}.',
  'character.badChoice': '{{name}}="{{text}}" must be one of: {{choices}}.',
  'character.lacks': 'This <{{tag}}> has no {{name}}.',
  'character.twice': 'There is already a <{{tag}}> with the name “{{name}}”.',
  'character.nested': 'A <{{tag}}> must be directly inside <Character>.',
  'character.tooManyMoves': 'The character has more than the limit of {{limit}} moves.',
  'character.badInput':
    '“{{text}}” is not a valid input line. Write the update number, then down or up, then the key: 5 down KeyX',
  'character.unknownKey':
    '“{{name}}” is not the name of a key. Names look like KeyX, ArrowLeft, Space and Pad0.',
  'character.tooManyEvents':
    'At update {{update}}, the events of the trace are larger than the limit of {{limit}} MB. Play fewer updates.',
  'character.nothingToPlay': 'There is no animation with a keyframe to play here.',
  'character.several':
    'This folder has several characters: {{names}}. Give an animation file of the character that you want to play.',
  'step.changeMoves': 'Change Moves',
} as const;
