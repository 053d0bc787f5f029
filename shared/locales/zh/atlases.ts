export const atlases = {
  'format.notStarling': '这不是 Starling 图集：根元素是 <{{name}}>，而不是 <TextureAtlas>。',
  'format.genericXml': '这是 TexturePacker 的通用 XML。请将 Data Format 设为 Sparrow / Starling。',
  'format.notPng':
    '无法打开“{{path}}”。请将它另存为 PNG 并放在此文件旁，或将打包工具的 Texture format 设为 PNG。',
  'import.pngInstead': '无法打开“{{path}}”，因此改用 {{used}}。',
  'format.notCocos': '此属性列表不是 Cocos 精灵表，也不是动画列表。',
  'format.particles': '这是粒子效果，其中没有帧。',
  'format.noSheets':
    '这些动画没有指定精灵表。请在“properties”的“spritesheets”中列出它的 .plist，或改为导入该文件。',
  'format.missingSheet': '找不到精灵表“{{path}}”。请将它放在此文件旁。',
  'format.notLibgdx': '这不是含有区域的 libGDX 或 Spine 图集。',
  'format.strayBlankLine': '上一行是空行。图集中的空行只能出现在图像名称之前。',
  'import.overlaps':
    '“{{image}}”上的帧互相重叠，可能会显示其他帧的一部分。请在 Spine 中将 Packing 设为 Rectangles。',
  'format.notUnityImage': '这不是图像的 .meta 文件。请选择 hero.png.meta 这样的文件。',
  'format.noSlices':
    '此图像没有精灵。请在 Unity 中将 Sprite Mode 设为 Multiple，在 Sprite Editor 中切片后点击 Apply。',
  'import.singleSprite': '整张图像是一帧。要导入切片，请在 Unity 中将 Sprite Mode 设为 Multiple。',
};
