export const ase = {
  'format.badTag': '“{{name}}” 태그가 파일의 프레임 {{count}}개 범위를 벗어납니다.',
  'format.notAseprite': 'Aseprite 파일이 아닙니다.',
  'format.damagedCel':
    '“{{name}}” 레이어의 {{frame}}번 프레임이 손상되었습니다. 이전에 저장한 파일을 사용하세요.',
  'format.externalTileset':
    '“{{name}}” 레이어의 타일이 다른 파일에 있습니다. Aseprite에서 레이어를 숨기거나 일반 레이어로 변환하세요.',
  'format.unknownLayer': '“{{name}}” 레이어는 Keyreel에 없는 종류입니다. 숨기거나 시트로 내보내세요.',
  'format.tooMuchDrawing': '레이어가 너무 많거나 너무 큽니다. 일부를 병합하거나 파일을 나누세요.',
  'import.pixelShape':
    '스프라이트의 픽셀 종횡비가 {{width}}:{{height}}입니다. 픽셀은 정사각형으로 가져옵니다.',
  'import.blendMode': '“{{name}}” 레이어의 블렌드 모드는 Keyreel에 없어 표준 모드로 그립니다.',
  'import.emptyTags': '다음 태그는 파일에 프레임이 없어 제외합니다: {{names}}.',
  'import.untagged_other': '태그에 속하지 않은 프레임 {{count}}개는 파일 이름을 딴 애니메이션이 됩니다.',
};
