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
  'sheet.keyUnused': '컬러 키 {{color}} 색상이 이미지에 없습니다.',
  'sheet.isSource': '읽고 있는 원본 시트는 덮어쓰지 않습니다. 다른 위치를 고르세요.',
  'sheet.unsure': '확실하지 않은 추측입니다. 확인하거나 그리드를 지정하세요.',
  'sheet.badFrame': '{{x}}, {{y}}의 {{width}} × {{height}} px 키프레임은 넓이가 없거나 시트 밖에 있습니다.',
};
