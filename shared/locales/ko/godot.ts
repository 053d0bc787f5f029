export const godot = {
  'format.badResource': 'Godot 텍스트 리소스가 아니거나 이 부분이 손상되었습니다.',
  'format.notSpriteFrames': '이 Godot 리소스는 SpriteFrames가 아닙니다.',
  'format.embeddedTexture':
    '프레임이 내장된 {{type}}입니다. 그림을 PNG 파일로 저장하고 Godot에서 그 파일을 프레임으로 쓰세요.',
  'godot.noSprites':
    '이 씬에는 SpriteFrames가 없습니다. AnimatedSprite 노드가 있는 씬을 가져오세요. AnimationPlayer 트랙은 읽지 않으니 그 시트를 직접 자르세요.',
  'godot.notText':
    '“{{path}}” 파일은 텍스트 리소스가 아닙니다. Godot 인스펙터에서 ‘다른 이름으로 저장’으로 .tres 파일을 만드세요.',
  'godot.missing': '“{{path}}” 파일을 찾을 수 없습니다. 이 파일을 Godot 프로젝트 안에 둔 채로 가져오세요.',
  'godot.circular': '텍스처가 직접 또는 다른 텍스처를 거쳐 자기 자신을 아틀라스로 씁니다.',
  'godot.tooLarge': '이 파일이 가리키는 파일을 모두 합치면 한도인 {{limit}} MB를 넘습니다.',
  'godot.leftOut': '“{{name}}” 항목은 제외합니다. {{cause}}',
  'godot.flipped': '씬에서 “{{name}}” 노드가 뒤집혀 있습니다. 프레임은 그려진 그대로 가져옵니다.',
  'godot.marksLeftOut':
    '“{{name}}” 애니메이션은 Keyreel에서 내보낸 뒤 바뀌었으므로 피벗, 박스, 포인트, 이벤트, 이동은 제외합니다.',
};
