export const character = {
  'problem.broken-character': '이 파일을 읽을 수 없어 동작을 추측합니다. {{cause}}',
  'problem.missing-move-animation': '“{{name}}”에서 재생하는 “{{file}}” 파일이 이 폴더에 없습니다.',
  'problem.combo-loop': '“{{name}}” 콤보가 자기 자신을 뒤따르므로 첫 동작이 없습니다.',
  'problem.unreachable-move': '“{{name}}” 동작은 시작될 수 없습니다. {{cause}}',
  'problem.key-bound-twice': '{{key}} 키가 “{{other}}” 및 “{{name}}”에 모두 지정되어 있습니다.',
  'character.stuck.noKey': '키가 없습니다.',
  'character.stuck.noAnimation': '애니메이션이 없습니다.',
  'character.stuck.neverInAir': '공중에서만 시작하는데 캐릭터가 땅을 떠나지 않습니다.',
  'character.stuck.followsNothing': '“{{other}}” 다음에 이어지지만 그런 이름의 동작이 없습니다.',
  'character.stuck.followsStuck': '시작될 수 없는 “{{other}}” 다음에 이어집니다.',
  'character.stuck.hidden': '앞에 있는 동작이 이 동작의 키를 모두 사용합니다.',

  'character.otherRoot': '캐릭터 파일은 <Character>로 시작해야 하는데 이 파일은 <{{name}}>(으)로 시작합니다.',
  'character.badNumber': '{{name}}="{{text}}" 값은 {{least}}에서 {{most}} 사이의 숫자여야 합니다.',
  'character.badChoice': '{{name}}="{{text}}" 값은 다음 중 하나여야 합니다: {{choices}}.',
  'character.lacks': '이 <{{tag}}>에 {{name}} 값이 없습니다.',
  'character.twice': '이름이 “{{name}}”인 <{{tag}}> 요소가 이미 있습니다.',
  'character.nested': '<{{tag}}> 요소는 <Character> 바로 안에 있어야 합니다.',
  'character.tooManyMoves': '캐릭터의 동작이 한도인 {{limit}}개보다 많습니다.',
  'character.badInput':
    '“{{text}}” 줄은 키 변화가 아닙니다. 업데이트, down 또는 up, 키 순서로 쓰세요: 5 down KeyX',
  'character.unknownKey': '“{{name}}”은(는) 키 이름이 아닙니다. KeyX, ArrowLeft, Space, Pad0처럼 쓰세요.',
  'character.tooManyEvents':
    '업데이트 {{update}}에서 트레이스의 이벤트가 한도인 {{limit}} MB를 넘습니다. 업데이트 수를 줄이세요.',
  'character.nothingToPlay': '여기에는 재생할 키프레임이 있는 애니메이션이 없습니다.',
  'character.several':
    '이 폴더에는 캐릭터가 여럿 있습니다: {{names}}. 재생할 캐릭터의 애니메이션을 지정하세요.',
  'step.changeMoves': '동작 변경',
};
