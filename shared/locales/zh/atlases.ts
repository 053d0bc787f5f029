export const atlases = {
  'format.notStarling': '这不是 Starling 图集：根元素是 <{{name}}>，而不是 <TextureAtlas>。',
  'format.flipped': '不支持翻转的帧。请关闭翻转后重新打包图集。',
};
