export const problems = {
  'problems.checking': '확인 중…',
  'problem.unreadable': '{{cause}}',
  'problem.broken-folder-settings': '이 폴더 설정은 무시되고 있습니다. {{cause}}',
  'problem.ambiguous-value':
    '{{name}}="{{text}}" 값이 모호합니다. 게임이 읽는 값은 {{game}}이고, 고치기 전까지 Keyreel이 표시하는 값은 {{shown}}입니다.',
  'problem.no-name': '애니메이션에 Name이 없어 게임이 크래시됩니다.',
  'problem.no-keyframes': '애니메이션에 키프레임이 없어 게임이 범위 밖을 읽습니다.',
  'problem.no-texture': '파일에 시트가 지정되어 있지 않습니다.',
  'problem.missing-texture': '“{{path}}” 시트를 찾을 수 없습니다.',
  'problem.missing-source':
    '원본 “{{path}}” 파일이 없거나 읽을 수 없습니다. 구운 시트는 재생되지만 포즈를 옮길 수 없습니다.',
  'problem.network-texture': '“{{path}}” 시트는 네트워크에 있어 직접 선택하기 전에는 열지 않습니다.',
  'problem.unreadable-texture': '“{{path}}” 시트를 사용할 수 없습니다. {{cause}}',
  'problem.changed-sheet_other': '키프레임 {{count}}개를 놓은 뒤에 {{path}} 파일이 바뀌었습니다.',
  'problem.moved-texture':
    '“{{path}}” 파일이 이 컴퓨터에 없습니다. 파일 근처에 있는 같은 이름의 이미지를 사용합니다.',
  'problem.empty-name': 'Name이 비어 있습니다.',
  'problem.duplicate-name': '{{file}}의 이름도 “{{name}}”입니다.',
  'problem.non-ascii': '{{name}}="{{text}}"에 ASCII가 아닌 문자가 있어 게임에서 깨집니다.',
  'problem.bare-ampersand': '이름 “{{text}}”의 이스케이프되지 않은 &는 게임에서 깨집니다. &amp;로 쓰세요.',
  'problem.name-case': '게임은 {{expected}}만 찾고 {{name}}은(는) 인식하지 못합니다.',
  'problem.misread-value': '게임이 {{name}}="{{text}}"에서 읽는 값은 {{shown}} 대신 {{game}}입니다.',
  'problem.missing-value': '{{name}} 값이 없거나 비어 있어 0으로 처리됩니다.',
  'problem.bad-color-key': 'ColorKey="{{text}}" 값은 #ff00ff 같은 색상이 아니어서 무시됩니다.',
  'problem.stray-element': '게임은 <{{name}}> 요소를 키프레임으로 취급합니다.',
  'problem.bad-size': '키프레임 {{number}}번의 크기가 {{width}} × {{height}}입니다.',
  'problem.bad-time':
    '키프레임 {{number}}번의 지속 시간이 {{time}}초입니다. 게임은 업데이트 한 번 동안 표시합니다.',
  'problem.off-sheet': '키프레임 {{number}}번이 {{width}} × {{height}} 시트 밖으로 벗어납니다.',
  'problem.unequal-sizes':
    '키프레임 {{number}}번은 {{width}} × {{height}}, 첫 키프레임은 {{firstWidth}} × {{firstHeight}}입니다. 게임은 이들을 같은 쿼드에 늘여 그립니다.',
  'problem.fork-dialect':
    'offsetX, offsetY, time을 게임의 포크 버전에 맞게 쓴 파일입니다. 표준 게임은 이를 0으로 읽습니다.',
  'problem.sister-dialect':
    '자매 엔진용 파일입니다(Type, 밀리초). 표준 게임은 시간을 초로 읽고 반복하지 않습니다.',
  'fix.write': '{{text}}(으)로 고치기',
  'fix.commentOut': '주석으로 바꾸기',
  'problem.other-dialect':
    '이 파일은 {{dialect}} 형식입니다. 이 게임은 {{wanted}} 형식을 읽으므로 이 파일을 잘못 읽습니다.',
  'problem.texture-start': '게임은 TexturePath="{{path}}" 경로로 시트를 찾지 못합니다.',
  'problem.texture-size':
    'TextureSizeX와 TextureSizeY가 {{width}} × {{height}}이어야 합니다. 그렇지 않으면 게임이 시트의 엉뚱한 부분을 그립니다.',
  'problem.unloaded-texture':
    '이 프레임은 {{path}}에 있지만, 시트는 게임 코드가 고르므로 {{other}}에서 그려집니다.',
  'problem.grey-texture':
    '{{path}} 파일은 회색조 이미지여서 게임에서 빨갛게 그려집니다. RGB나 RGBA로 저장하세요.',
  'problem.webp-texture':
    '{{path}} 파일은 WebP 이미지여서 Windows에 별도 코덱이 있어야만 게임이 읽습니다. PNG로 저장하세요.',
  'problem.outside-texture': '{{path}} 파일이 게임 폴더 밖에 있어 다른 컴퓨터에서는 게임이 찾지 못합니다.',
  'problem.times-too-long': '모든 키프레임이 {{limit}}초 이상입니다. 시간이 1000배 길게 적혔을 수 있습니다.',
  'problem.times-too-short': '모든 키프레임이 1밀리초보다 짧습니다. 시간이 1000배 짧게 적혔을 수 있습니다.',
  'problem.non-ascii-path':
    '파일이나 폴더 이름에 ASCII가 아닌 문자가 있어 게임이 “{{path}}” 파일을 읽지 못합니다.',
  'problem.outdated-names':
    '이 헤더에 이름이 바뀌었거나 삭제된 “{{path}}” 경로가 남아 있습니다. 내 게임에서 사용…으로 이름을 다시 쓰세요.',
  'problem.missing-source-path': '게임 소스에 “{{path}}” 경로가 있지만 그런 파일이 없습니다.',
  'fix.convert': '변환',
};
