export const godot = {
  'format.badResource': '这不是 Godot 文本资源，或此处已损坏。',
  'format.notSpriteFrames': '此 Godot 资源不是 SpriteFrames。',
  'format.embeddedTexture': '有一帧是内嵌的 {{type}}。请把图片保存为 PNG 文件，并在 Godot 中用它作为这一帧。',
  'godot.noSprites':
    '此场景没有 SpriteFrames。请导入含有 AnimatedSprite 节点的场景。不会读取 AnimationPlayer 的轨道，请改为切分它的精灵表。',
  'godot.notText': '“{{path}}”不是文本资源。请在 Godot 的检查器中用“另存为”把它存为 .tres 文件。',
  'godot.missing': '找不到“{{path}}”。请从它所在的 Godot 项目中导入此文件。',
  'godot.circular': '有一个纹理直接或间接地把自己用作图集。',
  'godot.tooLarge': '此文件引用的文件合计超过了 {{limit}} MB 的上限。',
  'godot.leftOut': '已略过“{{name}}”。{{cause}}',
  'godot.flipped': '场景翻转了“{{name}}”。它的帧按绘制时的方向导入。',
  'godot.marksLeftOut': '“{{name}}”在 Keyreel 导出后被修改过，因此不导入它的轴心、框、点、事件和位移。',
};
