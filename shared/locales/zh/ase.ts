export const ase = {
  'format.badTag': '标签“{{name}}”超出了文件的帧范围（共 {{count}} 帧）。',
  'format.notAseprite': '这不是 Aseprite 文件。',
  'format.damagedCel': '图层“{{name}}”的第 {{frame}} 帧已损坏。请使用该文件较早的副本。',
  'format.externalTileset':
    '图层“{{name}}”的瓦片在另一个文件中。请在 Aseprite 中隐藏该图层，或将其转换为普通图层。',
  'format.unknownLayer': 'Keyreel 不支持图层“{{name}}”的类型。请隐藏它，或导出为精灵表。',
  'format.tooMuchDrawing': '图层太多或太大。请合并一些图层，或拆分文件。',
  'import.pixelShape': '精灵的像素长宽比为 {{width}}:{{height}}。像素将按正方形导入。',
  'import.blendMode': 'Keyreel 不支持图层“{{name}}”的混合模式，将按正常模式绘制。',
  'import.emptyTags': '这些标签在文件中没有帧，已略过：{{names}}。',
  'import.untagged_other': '有 {{count}} 帧不属于任何标签，将组成一个以文件名命名的动画。',
};
