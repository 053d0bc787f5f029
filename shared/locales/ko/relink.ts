export const relink = {
  'command.relink': '이동된 그림 검토…',
  'step.relink': '다시 연결',
  'step.useClosest': '가장 비슷한 그림 사용',
  'step.keepKeyframes': '키프레임 그대로 두기',

  'relink.working': '시트 비교 중',
  'relink.bannerMoved_other': '{{name}} 파일이 바뀌어 키프레임 {{count}}개의 그림이 이동했습니다.',
  'relink.bannerKey': '{{name}} 파일이 바뀌어 배경색이 달라졌습니다.',
  'relink.bannerBake': '{{name}} 파일이 다시 그려졌지만 그것으로 구운 시트에는 아직 이전 그림이 있습니다.',
  'relink.bannerFailed': '{{name}} 파일이 바뀌었지만 이동한 그림을 찾아보지 못했습니다. {{cause}}',
  'relink.review': '검토…',
  'relink.title': '{{name}}의 그림을 따라갈까요?',
  'relink.body':
    '이동했거나 다시 그린 키프레임은 시간과 박스를 유지한 채 그림을 따라갑니다. 불확실하거나 사라진 키프레임은 제자리에 두고 표시합니다.',
  'relink.status.moved': '이동됨',
  'relink.status.redrawn': '다시 그림',
  'relink.status.doubtful': '불확실',
  'relink.status.missing': '사라짐',
  'relink.status.unchanged': '그대로',
  'relink.keyframes': '그림이 바뀐 키프레임',
  'relink.moves': '키프레임 {{number}}번이 {{fromX}}, {{fromY}}에서 {{x}}, {{y}} 위치로 이동합니다.',
  'relink.inPlace': '키프레임 {{number}}번은 제자리에서 다시 그려졌습니다.',
  'relink.later': '나중에',
  'relink.apply_other': '애니메이션 {{count}}개 업데이트',
  'relink.flagged_other': '키프레임 {{count}}개에 표시가 있습니다.',
  'relink.show': '보기',
  'relink.useClosest': '그 그림 사용',
  'relink.keep': '그대로 두기',
  'relink.bannerChanged_other': '{{name}} 파일이 바뀌어 키프레임 {{count}}개에 전과 다른 그림이 보입니다.',
  'relink.reviewAll': '모두 검토…',
  'relink.bodyFlags': '이 키프레임들의 그림을 확실히 찾지 못했습니다. 오른쪽이 가장 비슷한 그림입니다.',
  'relink.bodyNotKept':
    '바뀌기 전의 시트가 이 컴퓨터에 없습니다. 그 사본을 선택해 그림을 다시 찾거나, 키프레임이 맞아 보이면 그대로 두세요.',
  'relink.status.changed': '바뀜',
  'relink.showsOther': '키프레임 {{number}}번에 지금은 이 그림이 보입니다.',
  'relink.chooseOld': '이전 이미지 선택…',
  'relink.notThatImage': '키프레임은 이 이미지 위에 놓인 것이 아닙니다.',
  'relink.useAllClosest_other': '{{count}}개에 가장 비슷한 그림 사용',
  'relink.keepAll': '모두 그대로 두기',
  'relink.missing': '키프레임 {{number}}번은 그대로 둡니다. 새 시트에 그림이 없습니다.',
  'relink.unlike':
    '키프레임 {{number}}번은 그대로 둡니다. 가장 비슷한 {{x}}, {{y}}의 그림도 너무 달라 확신할 수 없습니다.',
  'relink.ambiguous':
    '키프레임 {{number}}번은 그대로 둡니다. {{x}}, {{y}}의 그림이 맞지만 다른 그림도 맞습니다.',
  'relink.taken':
    '키프레임 {{number}}번은 그대로 둡니다. 가장 비슷한 {{x}}, {{y}}의 그림은 다른 프레임의 것입니다.',
  'relink.cramped':
    '키프레임 {{number}}번은 그대로 둡니다. 그림은 {{x}}, {{y}}에 있지만 같은 크기의 사각형을 놓으면 그림이 잘리거나 시트를 벗어납니다.',
  'relink.blank': '키프레임 {{number}}번은 그대로 둡니다. 비어 있던 자리에 그림이 생겼습니다.',
  'relink.otherSheet': '이 파일은 건드리지 않습니다. 이 파일의 시트는 {{sheet}}입니다.',
  'relink.leavesSource': '구운 시트를 지정했으므로 이제 그 시트가 원본이 되고 더는 굽지 않습니다.',
  'relink.hint':
    '바뀐 시트를 따라가려면 이 파일들에 “keyreel relink”를 실행하세요. --accept를 붙이면 그대로 둡니다.',
  'relink.noRecord':
    '이 파일이 어느 그림 위에 놓였는지 기록이 없습니다. --from과 --to로 이전 이미지와 새 이미지를 지정하세요.',
  'relink.notKept_other':
    '키프레임 {{count}}개의 그림이 바뀌었고 이전 이미지가 이 컴퓨터에 없습니다. --from과 --to로 지정하거나 --accept로 그대로 두세요.',
  'relink.nothing': '이 시트를 쓰는 애니메이션 파일이 없습니다.',
};
