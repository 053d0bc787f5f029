export const godot = {
  'format.badResource': '这不是 Godot 文本资源，或此处已损坏。',
  'format.notSpriteFrames': '此 Godot 资源不是 SpriteFrames。',
  'format.embeddedTexture': '有一帧是内嵌的 {{type}}。仅支持图片文件及其区域。',
};
