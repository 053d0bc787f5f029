export const ase = {
  'format.badTag': '标签“{{name}}”超出了文件的帧范围（共 {{count}} 帧）。',
  'format.notAseprite': '这不是 Aseprite 文件。',
  'format.tilemap': '图层“{{name}}”是瓦片地图。请在 Aseprite 中转换为普通图层，或导出为精灵表。',
  'import.blendMode': 'Keyreel 不支持图层“{{name}}”的混合模式，将按正常模式绘制。',
  'import.emptyTags': '这些标签在文件中没有帧，已略过：{{names}}。',
  'import.untagged_other': '有 {{count}} 帧不属于任何标签，将组成一个以文件名命名的动画。',
};
