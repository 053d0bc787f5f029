export const exporting = {
  'export.notCarried': '{{format}} 형식에 담을 수 없는 내용: {{feature}}',
  'export.empty': '“{{name}}”에는 키프레임이 없어 제외됩니다.',
  'export.centered': '“{{name}}”의 프레임 크기가 서로 달라 가장 큰 프레임의 가운데에 맞춥니다.',
  'export.rounded': '“{{name}}”의 사각형을 정수 픽셀로 반올림합니다.',
  'export.speed':
    '이 형식은 “{{name}}”의 속도를 유지할 수 없습니다. 한 프레임은 {{least}}초에서 {{most}}초 사이입니다.',
  'export.noTime': '“{{name}}”에서 시간이 없는 키프레임은 1/60초로 설정됩니다.',
  'export.colorsReduced': '“{{name}}”의 색상이 GIF 프레임의 255색보다 많아 색을 줄입니다.',
  'export.partialAlpha':
    'GIF에는 반투명이 없어 “{{name}}”의 반투명 픽셀은 불투명하거나 투명해집니다. 배경을 넣으면 피할 수 있습니다.',
  'export.framesRepeated':
    'Godot 3은 애니메이션마다 속도가 하나이므로 “{{name}}”의 긴 프레임은 {{speed}} FPS로 반복됩니다.',
  'export.timesRounded': '“{{name}}”의 시간을 1/{{speed}}초 단위로 반올림합니다.',
  'export.overInput': '내보내기가 원본인 이 파일을 덮어쓰게 됩니다. 다른 위치를 고르세요.',
  'export.otherSheetName': '{{usual}} 파일은 {{user}}의 시트이므로 새 시트의 이름은 {{name}}입니다.',
  'export.strayFrame':
    '{{name}} 파일은 프레임처럼 이름이 붙어 있지만 이번 내보내기에 속하지 않습니다. 폴더에 그대로 둡니다.',
  'export.needsFolder':
    '이 형식은 파일마다 애니메이션 하나만 담습니다. {{count}}개를 내보내려면 폴더를 지정하세요.',
  'export.name': '시트 이름',
  'export.usualNames': '각 폴더의 이름',
  'export.files': '생성할 파일',
  'export.badName': '파일 이름으로 쓸 수 없습니다. 쓸 수 있는 이름: “{{safe}}”',
  'export.nameOfSheet': '{{name}} 파일은 “{{user}}”의 시트입니다. 같은 폴더에 내보내려면 다른 이름을 쓰세요.',
  'export.nameOfAnimation': '{{name}} 파일은 애니메이션입니다. 같은 폴더에 내보내려면 다른 이름을 쓰세요.',
  'export.nameRefused': '그 폴더의 {{name}} 파일은 사용 중이라 바꾸지 않습니다. 다른 이름이나 폴더를 쓰세요.',
  'export.orPassName': '{{refusal}} 또는 --name으로 새 시트에 다른 이름을 지정하세요.',
  'feature.times': '프레임 시간',
  'feature.loop': '반복 여부',
  'feature.pivots': '피벗',
  'feature.boxes': '박스',
  'feature.points': '포인트',
  'feature.events': '이벤트',
  'feature.motion': '루트 모션',
  'feature.cancels': '캔슬',
  'feature.colorKey': '컬러 키',
};
