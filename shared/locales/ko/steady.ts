export const steady = {
  'command.steady': '흔들림 보정…',
  'step.steady': '흔들림 보정',
  'steady.title': '흔들림 보정',
  'steady.working': '정렬 중',
  'steady.scope': '적용 대상',
  'steady.scope.keyframes': '선택한 키프레임 {{count}}개',
  'steady.scope.animation': '이 애니메이션',
  'steady.scope.files_one': '선택한 애니메이션',
  'steady.scope.files_other': '선택한 애니메이션 {{count}}개',
  'steady.scope.sheet': '이 시트의 {{count}}개 전체',
  'steady.anchor': '정렬 기준',
  'steady.anchor.feet': '발',
  'steady.anchor.center': '중앙',
  'steady.anchor.content': '내용',
  'steady.anchor.pivot': '피벗',
  'steady.about.feet': '몸을 바닥의 한 지점 위에 고정합니다. 캐릭터에 알맞습니다.',
  'steady.about.center': '그림의 중앙을 고정합니다. 이펙트나 날아다니는 것에 알맞습니다.',
  'steady.about.content': '각 프레임을 첫 프레임과 가장 잘 겹치게 놓습니다. 변화가 적은 포즈에 알맞습니다.',
  'steady.about.pivot': '각 키프레임의 피벗을 고정합니다.',
  'steady.shown': '표시할 애니메이션',
  'steady.show': '{{name}} 표시',
  'steady.before': '보정 전',
  'steady.after': '보정 후',
  'steady.comparison': '게임처럼 같은 쿼드에 늘여 그린 보정 전과 후',
  'steady.fits': '모든 키프레임이 {{width}} × {{height}} px가 됩니다. 시트에 공간이 충분합니다.',
  'steady.comparisonOnPivots': '게임처럼 피벗 기준으로 그린 보정 전과 후',
  'steady.pivots': '피벗으로 포즈를 고정하고, 배경이 있으면 컬러 키로 숨깁니다. 아무것도 굽지 않습니다.',
  'steady.bakesStrays':
    '피벗으로 포즈를 고정합니다. 일부 키프레임에 포즈 외의 것이 보여, 저장할 때 그 애니메이션을 구운 시트로 복사합니다.',
  'steady.stray':
    '키프레임 {{number}}번의 {{x}}, {{y}}에 다른 그림이나 컬러 키로 숨길 수 없는 배경이 보입니다.',
  'steady.moreStrays_other': '키프레임 {{count}}개도 마찬가지입니다.',
  'steady.already': '이 키프레임들은 이미 흔들리지 않습니다.',
  'steady.bakes':
    '{{width}} × {{height}} px 키프레임이 들어갈 공간이 없어, 저장할 때 구운 시트로 복사합니다. 원본 시트는 그대로입니다.',
  'steady.bakesAgain':
    '모든 키프레임이 {{width}} × {{height}} px가 됩니다. 저장하면 원본 시트에서 다시 굽습니다.',
  'steady.mustLoad': '이 게임은 TexturePath를 읽지 않습니다. 코드에서 구운 시트를 불러와야 합니다.',
  'steady.more_other': '공간이 부족한 키프레임이 {{count}}개 더 있습니다.',
  'steady.leftOut': '시트나 키프레임이 없어 제외됨: {{names}}',
  'steady.apply': '보정',
  'steady.stale': '그사이 {{name}} 파일이 바뀌어 보정하지 않았습니다. 다시 시도하세요.',

  'steady.noBackground':
    '시트에 투명 영역도 단색 배경도 없어 그림을 정렬할 수 없습니다. 컬러 키를 지정하세요.',
  'steady.noPivot': '{{x}}, {{y}}의 키프레임에는 정렬 기준이 될 피벗이 없습니다.',
  'steady.edge': '키프레임 {{number}}번을 넓힐 수 없습니다. 시트 가장자리에 막힙니다.',
  'steady.art': '키프레임 {{number}}번을 넓힐 수 없습니다. {{x}}, {{y}}의 그림에 막힙니다.',
  'steady.neighbor':
    '키프레임 {{number}}번을 넓힐 수 없습니다. {{x}}, {{y}}에 있는 “{{name}}”의 키프레임 {{neighbor}}번에 막힙니다.',
  'steady.severalSheets': '파일마다 시트나 컬러 키가 다릅니다. 둘 다 같은 파일끼리만 크기를 맞춥니다.',
  'steady.sameName': '같은 이름의 파일이 또 있어 한 폴더에 둘 다 둘 수 없습니다.',

  'command.chooseSource': '원본 시트 선택…',
  'step.setSource': '원본 시트 지정',
  'source.label': '원본',
  'source.lost':
    '이 이미지가 없습니다. 구운 시트는 계속 재생됩니다. 포즈를 다시 옮기려면 이미지를 선택하세요.',
  'source.due': '저장하면 시트를 다시 굽습니다.',
  'source.isProduct': '구운 시트 자체입니다. 그 원본이 된 이미지를 선택하세요.',
  'bake.noSource': '구우려면 원본 {{path}} 파일이 필요합니다. {{cause}}',
  'bake.relinkFirst':
    '{{image}} 파일이 바뀌어 지금 구우면 포즈를 잃게 됩니다. 먼저 다시 연결하거나 키프레임을 그대로 두기로 하세요.',
  'bake.made': '{{old}}의 포즈를 게임이 불러오는 {{image}}에 구웠습니다.',
  'bake.painted':
    '{{old}} 파일이 Keyreel이 구운 상태와 달라 그대로 두었습니다. 포즈는 {{image}}에 구웠습니다.',
  'bake.resized_other':
    '셀이 {{width}} × {{height}} px가 되었습니다. 캐릭터 크기가 같도록 다른 동작 {{count}}개도 함께 맞췄습니다.',
};
