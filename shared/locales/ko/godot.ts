export const godot = {
  'format.badResource': 'Godot 텍스트 리소스가 아니거나 이 부분이 손상되었습니다.',
  'format.notSpriteFrames': '이 Godot 리소스는 SpriteFrames가 아닙니다.',
  'format.embeddedTexture': '프레임이 내장된 {{type}}입니다. 이미지 파일과 그 영역만 지원합니다.',
};
