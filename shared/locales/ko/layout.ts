export const layout = {
  'menu.panels': '패널',
  'command.showLibrary': '라이브러리',
  'command.showPreview': '미리보기',
  'command.showInspector': '인스펙터',
  'command.showTimeline': '타임라인',
  'command.showLanes': '레인',
  'layout.more': '더 보기',
  'layout.tabBar': '탭 표시줄',
  'layout.showAll': '메시지 전체 보기',
  'layout.showLess': '한 줄로 보기',
  'layout.nextMessage': '메시지 {{number}}/{{total}}. 다음 메시지 보기',
};
