export const atlases = {
  'format.notStarling': 'Starling 아틀라스가 아닙니다. 루트 요소가 <TextureAtlas>가 아닌 <{{name}}>입니다.',
  'format.flipped': '반전된 프레임은 지원하지 않습니다. 반전 없이 아틀라스를 다시 패킹하세요.',
};
