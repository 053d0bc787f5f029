export const formats = {
  'format.unknown': 'Keyreel이 가져올 수 없는 종류의 파일입니다. 지원 형식: {{extensions}}',
  'format.damaged': '파일이 손상되었거나 잘렸거나, 내용이 확장자와 다릅니다.',
  'format.badField': '“{{name}}” 항목이 없거나 올바르지 않습니다.',
  'format.noAnimations': '애니메이션이 없습니다.',
  'format.tooManyPixels': '프레임의 픽셀 수 합계가 최대 {{limit, number}}개를 넘습니다.',
  'format.offSheet': '“{{name}}”의 프레임이 이미지 밖으로 벗어납니다.',
  'format.notAtlas': '이 JSON은 스프라이트 아틀라스가 아닙니다. “frames”가 없습니다.',
  'format.unknownFrame': '“{{name}}” 애니메이션이 아틀라스에 없는 “{{frame}}” 프레임을 참조합니다.',
  'format.badTag': '“{{name}}” 태그가 파일의 프레임 {{count}}개 범위를 벗어납니다.',
  'format.notAseprite': 'Aseprite 파일이 아닙니다.',
  'format.tilemap':
    '“{{name}}” 레이어는 타일맵입니다. Aseprite에서 일반 레이어로 변환하거나 시트로 내보내세요.',
  'format.notStarling': 'Starling 아틀라스가 아닙니다. 루트 요소가 <TextureAtlas>가 아닌 <{{name}}>입니다.',
  'format.flipped': '반전된 프레임은 지원하지 않습니다. 반전 없이 아틀라스를 다시 패킹하세요.',
  'format.badResource': 'Godot 텍스트 리소스가 아니거나 이 부분이 손상되었습니다.',
  'format.notSpriteFrames': '이 Godot 리소스는 SpriteFrames가 아닙니다.',
  'format.embeddedTexture': '프레임이 내장된 {{type}}입니다. 이미지 파일과 그 영역만 지원합니다.',

  'import.missingImage': '“{{path}}” 이미지를 찾을 수 없습니다. 이 파일 옆에 두세요.',
  'import.networkImage': '“{{path}}” 이미지는 네트워크에 있어 열지 않습니다. 이 파일 옆에 복사하세요.',
  'import.otherImage': '“{{path}}” 이미지를 찾을 수 없어 {{used}} 파일을 사용합니다.',
  'import.firstFrameOnly': '움직이는 이미지입니다. 첫 프레임만 가져옵니다.',
  'import.noFrames': '“{{name}}”에는 프레임이 없습니다.',
  'import.noTiming': '“{{name}}”에서 타이밍이 없는 프레임은 {{time}}초로 설정됩니다.',
  'import.blankFrame': '“{{name}}”에서 이미지가 없는 프레임은 비워 둡니다.',
  'format.renamed': '“{{name}}” 애니메이션이 이미 있어 이름을 “{{unique}}”(으)로 바꿉니다.',
  'import.blendMode': '“{{name}}” 레이어의 블렌드 모드는 Keyreel에 없어 표준 모드로 그립니다.',
  'import.repeats':
    '“{{name}}”은(는) {{times}}번 재생되지만 게임은 한 번 재생과 반복만 지원합니다. 반복으로 가져옵니다.',
  'import.untagged_other': '태그에 속하지 않은 프레임 {{count}}개는 파일 이름을 딴 애니메이션이 됩니다.',
  'import.sameFile': '가져오기가 이 파일을 두 번 쓰게 됩니다. File 열을 확인하세요.',

  'table.cell': '{{row}}행, {{column}} 열: {{cause}}',
  'table.empty': '셀이 비어 있습니다.',
  'table.notNumber':
    '“{{text}}”은(는) 명확한 숫자가 아닙니다. 1024나 0.25처럼 쓰고 시간은 초 단위로 적으세요.',
  'table.notFlag': '“{{text}}”은(는) true도 false도 아닙니다.',
  'table.disagrees': '“{{text}}” 값이 같은 파일의 앞쪽 행과 다릅니다. 같게 맞추세요.',
  'table.notFile': '“{{text}}”은(는) .xml 파일이 아닙니다. 합계나 메모라면 행을 지우세요.',
  'table.badFile': '“{{text}}”은(는) 폴더 안의 일반 파일 이름이 아닙니다.',
  'table.badQuotes': '{{row}}행에 잘못 놓였거나 닫히지 않은 따옴표가 있습니다.',
  'table.tooManyCells': '{{row}}행의 셀이 머리글보다 많습니다. 쉼표가 든 값은 따옴표로 묶으세요.',
  'table.noHeader':
    '머리글을 찾을 수 없습니다. File, OffsetX, OffsetY, SizeX, SizeY, Time 같은 열 이름이 필요합니다.',
  'table.missingColumn': '{{column}} 열이 없습니다.',
  'table.repeatedColumn': '{{column}} 열이 두 개 있습니다.',
  'table.ignoredColumn': '“{{column}}” 열은 Keyreel이 쓰지 않으므로 무시합니다.',
  'table.notPasted_one': '{{columns}} 열은 붙여넣지 않았습니다.',
  'table.notPasted_other': '다음 열은 붙여넣지 않았습니다: {{columns}}.',
  'table.noTimes': '행에 Time 열이 없어서 각각 {{time}}초로 정했습니다.',
  'table.whichUnit':
    '{{row}}행: {{text}}의 단위가 초인지 밀리초인지 알 수 없습니다. 열 제목을 “{{column}} (s)” 또는 “{{column}} (ms)”로 바꾸세요.',
  'table.otherSheet':
    '표는 “{{sheet}}” 시트용인데 파일의 시트는 “{{present}}”입니다. 다른 캐릭터의 표이거나 다시 연결하기 전에 만든 표일 수 있습니다.',
  'table.otherRectangles':
    '표의 사각형이 파일과 다릅니다. 다시 연결하기 전에 만든 표라면 예전 사각형으로 돌아갑니다. 시간만 가져오려면 Offset 열과 Size 열을 지우세요.',
  'table.otherOrder':
    '표의 사각형 순서가 파일과 다릅니다. 행을 옮기지 않았다면 표가 파일보다 오래된 것입니다.',
  'table.twins':
    '키프레임 {{first}}, {{second}}번은 표에서 똑같이 보이는데 행이 바뀌었습니다. 박스와 이벤트가 어느 쪽에 있는지 확인하세요.',
  'table.notFrames': '키프레임이 아닙니다. OffsetX, OffsetY, SizeX, SizeY, Time 열을 복사하세요.',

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
