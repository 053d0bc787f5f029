export const atlasJson = {
  'format.notAtlas': '此 JSON 不是精灵图集：缺少“frames”。',
  'format.unknownFrame': '动画“{{name}}”引用了图集中不存在的帧“{{frame}}”。',
};
