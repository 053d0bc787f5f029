export const atlasJson = {
  'format.notAtlas': '이 JSON은 스프라이트 아틀라스가 아닙니다. “frames”가 없습니다.',
  'format.unknownFrame': '“{{name}}” 애니메이션이 아틀라스에 없는 “{{frame}}” 프레임을 참조합니다.',
  'format.whichFrames':
    '프레임 이름만으로는 각각 어느 스프라이트, 레이어, 태그에 속하는지 알 수 없습니다. Aseprite에서 Item Filename을 “{title} ({layer}) #{tag} {frame}”으로 하고 Layers와 Tags를 켜서 내보내세요.',
  'format.whichNumbers':
    '프레임 번호가 어디서 시작하는지 분명하지 않습니다. Aseprite에서 Ignore Empty를 끄고 내보내세요.',
  'format.whichLayer':
    '이름이 “{{name}}”인 레이어가 둘 있습니다. Aseprite에서 하나의 이름을 바꾸거나 Ignore Empty를 끄고 내보내세요.',
  'format.whoseTags':
    '각 태그가 어느 스프라이트의 것인지 분명하지 않습니다. --tagname-format "{title}_{tag}" 옵션으로 내보내세요. 시트에 스프라이트가 하나뿐이면 Split Layers를 끄세요.',
  'format.frameRange':
    '프레임이 태그보다 먼저 끝나서 태그에 엉뚱한 프레임이 들어갈 수 있습니다. Aseprite에서 Ignore Empty를 끄고 --frame-range 없이 모든 프레임을 내보내세요.',
  'import.missingFrames':
    '“{{name}}”에서 일부 프레임과 그 시간이 빠져 있습니다. Aseprite에서 Ignore Empty를 끄고 모든 프레임을 내보내세요.',
  'import.countsFrom':
    '{{number}}번 프레임을 첫 프레임으로 봅니다. 그 앞에 빈 프레임이 있었다면 Ignore Empty를 끄고 내보내세요.',
  'import.strayData':
    '다음 슬라이스나 레이어 설정은 어느 프레임의 것인지 파일에 나와 있지 않아 제외합니다: {{names}}. Tags를 켜고 스프라이트를 하나씩 내보내세요.',
  'import.polygons':
    '프레임이 다각형으로 묶여 있어 이웃 프레임의 일부가 보일 수 있습니다. TexturePacker에서 Trim mode를 Trim으로 설정하세요.',
  'import.missingPack': '이 아틀라스의 나머지 프레임이 있는 “{{path}}” 파일을 찾을 수 없습니다.',
};
