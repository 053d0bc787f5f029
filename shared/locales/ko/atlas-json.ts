export const atlasJson = {
  'format.notAtlas': '이 JSON은 스프라이트 아틀라스가 아닙니다. “frames”가 없습니다.',
  'format.unknownFrame': '“{{name}}” 애니메이션이 아틀라스에 없는 “{{frame}}” 프레임을 참조합니다.',
};
