export const sheet = {
  'sheet.transparent': '스프라이트를 찾지 못했습니다. 이미지가 완전히 투명합니다.',
  'sheet.oneColor': '스프라이트를 찾지 못했습니다. 이미지가 한 가지 색입니다.',
  'sheet.noBackground':
    '스프라이트를 찾지 못했습니다. 투명 영역도 단색 배경도 없습니다. 컬러 키를 고르거나 그리드를 지정하세요.',
  'sheet.noise':
    '스프라이트를 찾지 못했습니다. 이미지가 노이즈처럼 보입니다. 그림이 맞다면 그리드를 지정하세요.',
  'sheet.tooManyPieces':
    '이미지의 조각 수가 최대 {{limit, number}}개를 넘습니다. 컬러 키를 확인하거나 그리드를 지정하세요.',
  'sheet.tooManyCells': '그리드의 셀 수가 최대 {{limit, number}}개를 넘습니다.',
  'sheet.badGrid': '그리드 값은 정수여야 하고 셀은 1 px 이상이어야 합니다.',
  'sheet.noCells':
    '이 그리드에는 {{width}} × {{height}} px 이미지 안에 들어가면서 그림이 있는 셀이 없습니다.',
  'sheet.artLeftOut': '일부 그림이 이 그리드의 셀 밖에 있습니다.',
  'sheet.mayTouch_one':
    '{{x}}, {{y}}의 스프라이트는 다른 것보다 두 배쯤 길어, 두 개가 붙어 있을 수 있습니다.',
  'sheet.mayTouch_other':
    '스프라이트 {{count}}개는 다른 것보다 두 배쯤 길어, 여러 개가 붙어 있을 수 있습니다. 첫 번째는 {{x}}, {{y}}에 있습니다.',
  'sheet.keyUnused': '컬러 키 {{color}} 색상이 이미지에 없습니다.',
  'sheet.isSource': '읽고 있는 원본 시트는 덮어쓰지 않습니다. 다른 위치를 고르세요.',
  'sheet.unsure': '확실하지 않은 추측입니다. 확인하거나 그리드를 지정하세요.',
  'sheet.badFrame': '{{x}}, {{y}}의 {{width}} × {{height}} px 키프레임은 넓이가 없거나 시트 밖에 있습니다.',
  'steady.noBackground':
    '시트에 투명 영역도 단색 배경도 없어 그림을 정렬할 수 없습니다. 컬러 키를 지정하세요.',
  'steady.noPivot': '{{x}}, {{y}}의 키프레임에는 정렬 기준이 될 피벗이 없습니다.',
  'steady.edge': '키프레임 {{number}}번을 넓힐 수 없습니다. 시트 가장자리에 막힙니다.',
  'steady.art': '키프레임 {{number}}번을 넓힐 수 없습니다. {{x}}, {{y}}의 그림에 막힙니다.',
  'steady.neighbor':
    '키프레임 {{number}}번을 넓힐 수 없습니다. {{x}}, {{y}}에 있는 “{{name}}”의 키프레임 {{neighbor}}번에 막힙니다.',
  'steady.severalSheets': '파일마다 시트나 컬러 키가 다릅니다. 둘 다 같은 파일끼리만 크기를 맞춥니다.',
  'steady.sameName': '같은 이름의 파일이 또 있어 한 폴더에 둘 다 둘 수 없습니다.',
  'relink.missing': '키프레임 {{number}}번은 그대로 둡니다. 새 시트에 그림이 없습니다.',
  'relink.unlike':
    '키프레임 {{number}}번은 그대로 둡니다. 가장 비슷한 {{x}}, {{y}}의 그림도 너무 달라 확신할 수 없습니다.',
  'relink.ambiguous':
    '키프레임 {{number}}번은 그대로 둡니다. {{x}}, {{y}}의 그림이 맞지만 다른 그림도 맞습니다.',
  'relink.taken':
    '키프레임 {{number}}번은 그대로 둡니다. 가장 비슷한 {{x}}, {{y}}의 그림은 다른 프레임의 것입니다.',
  'relink.cramped':
    '키프레임 {{number}}번은 그대로 둡니다. 그림은 {{x}}, {{y}}에 있지만 같은 크기의 사각형을 놓으면 그림이 잘리거나 시트를 벗어납니다.',
  'relink.blank': '키프레임 {{number}}번은 그대로 둡니다. 비어 있던 자리에 그림이 생겼습니다.',
  'relink.otherSheet': '이 파일은 건드리지 않습니다. 이 파일의 시트는 {{sheet}}입니다.',
  'relink.namesNew':
    '{{file}} 파일은 이미 새 이미지를 가리킵니다. 키프레임은 이전 이미지 기준으로 간주하므로 한 번만 다시 연결하세요.',
  'relink.nothing': '이 시트를 쓰는 애니메이션 파일이 없습니다.',
};
