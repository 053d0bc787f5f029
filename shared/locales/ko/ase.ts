export const ase = {
  'format.badTag': '“{{name}}” 태그가 파일의 프레임 {{count}}개 범위를 벗어납니다.',
  'format.notAseprite': 'Aseprite 파일이 아닙니다.',
  'format.tilemap':
    '“{{name}}” 레이어는 타일맵입니다. Aseprite에서 일반 레이어로 변환하거나 시트로 내보내세요.',
  'import.blendMode': '“{{name}}” 레이어의 블렌드 모드는 Keyreel에 없어 표준 모드로 그립니다.',
  'import.emptyTags': '다음 태그는 파일에 프레임이 없어 제외합니다: {{names}}.',
  'import.untagged_other': '태그에 속하지 않은 프레임 {{count}}개는 파일 이름을 딴 애니메이션이 됩니다.',
};
