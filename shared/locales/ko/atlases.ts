export const atlases = {
  'format.notStarling': 'Starling 아틀라스가 아닙니다. 루트 요소가 <TextureAtlas>가 아닌 <{{name}}>입니다.',
  'format.genericXml': 'TexturePacker의 일반 XML입니다. Data Format을 Sparrow / Starling으로 설정하세요.',
  'format.notPng':
    '“{{path}}” 파일은 열 수 없습니다. PNG로 저장해 이 파일 옆에 두거나 패커의 Texture format을 PNG로 설정하세요.',
  'import.pngInstead': '“{{path}}” 파일은 열 수 없어 {{used}} 파일을 사용합니다.',
  'format.notCocos': '이 속성 목록은 Cocos 스프라이트 시트도, 애니메이션 목록도 아닙니다.',
  'format.particles': '파티클 효과 파일이라 프레임이 없습니다.',
  'format.noSheets':
    '애니메이션에 스프라이트 시트가 지정되지 않았습니다. “properties”의 “spritesheets”에 시트의 .plist를 적거나 그 파일을 대신 가져오세요.',
  'format.missingSheet': '스프라이트 시트 “{{path}}” 파일을 찾을 수 없습니다. 이 파일 옆에 두세요.',
  'format.notLibgdx': '영역이 들어 있는 libGDX 또는 Spine 아틀라스가 아닙니다.',
  'format.strayBlankLine': '윗줄이 비어 있습니다. 아틀라스에서 빈 줄은 이미지 이름 앞에만 올 수 있습니다.',
  'import.overlaps':
    '“{{image}}”에서 프레임이 겹쳐 다른 프레임의 일부가 보일 수 있습니다. Spine에서 Packing을 Rectangles로 설정하세요.',
  'format.notUnityImage': '이미지의 .meta 파일이 아닙니다. hero.png.meta 같은 파일을 선택하세요.',
  'format.noSlices':
    '이미지에 스프라이트가 없습니다. Unity에서 Sprite Mode를 Multiple로 설정하고 Sprite Editor에서 자른 뒤 Apply를 누르세요.',
  'import.singleSprite':
    '이미지 전체가 한 프레임입니다. 자른 조각을 가져오려면 Unity에서 Sprite Mode를 Multiple로 설정하세요.',
};
