export const layout = {
  'menu.panels': '面板',
  'command.showLibrary': '动画库',
  'command.showPreview': '预览',
  'command.showInspector': '检查器',
  'command.showTimeline': '时间轴',
  'command.showLanes': '轨道',
  'layout.more': '更多',
  'layout.tabBar': '标签栏',
  'layout.showAll': '显示完整消息',
  'layout.showLess': '只显示一行',
  'layout.nextMessage': '消息 {{number}}/{{total}}。显示下一条',
};
