export const atlasJson = {
  'format.notAtlas': '此 JSON 不是精灵图集：缺少“frames”。',
  'format.unknownFrame': '动画“{{name}}”引用了图集中不存在的帧“{{frame}}”。',
  'format.whichFrames':
    '无法从帧的名称看出它属于哪个精灵、图层和标签。请在 Aseprite 中将 Item Filename 设为“{title} ({layer}) #{tag} {frame}”，并勾选 Layers 和 Tags 后导出。',
  'format.whichNumbers': '无法确定帧编号从哪里开始。请在 Aseprite 中关闭 Ignore Empty 后导出。',
  'format.whichLayer':
    '有两个图层都名为“{{name}}”。请在 Aseprite 中重命名其中一个，或关闭 Ignore Empty 后导出。',
  'format.whoseTags':
    '无法确定每个标签属于哪个精灵。请使用 --tagname-format "{title}_{tag}" 导出。如果图集中只有一个精灵，请关闭 Split Layers。',
  'format.frameRange':
    '帧比标签先结束，标签可能会得到错误的帧。请在 Aseprite 中关闭 Ignore Empty，不使用 --frame-range，导出所有帧。',
  'import.missingFrames': '“{{name}}”缺少部分帧及其时长。请在 Aseprite 中关闭 Ignore Empty 后导出所有帧。',
  'import.countsFrom': '已将第 {{number}} 帧视为首帧。如果它之前原本有空帧，请关闭 Ignore Empty 后导出。',
  'import.strayData':
    '文件未说明以下切片或图层设置属于哪些帧，因此已略去：{{names}}。请勾选 Tags，每次导出一个精灵。',
  'import.polygons':
    '帧按多边形打包，可能会显示相邻帧的一部分。请在 TexturePacker 中将 Trim mode 设为 Trim。',
  'import.missingPack': '未找到“{{path}}”，其中包含此图集的其他帧。',
};
