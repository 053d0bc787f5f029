export const layout = {
  'menu.panels': 'Panels',
  'command.showLibrary': 'Library',
  'command.showPreview': 'Preview',
  'command.showInspector': 'Inspector',
  'command.showTimeline': 'Timeline',
  'command.showLanes': 'Lanes',
  'layout.more': 'More',
  'layout.tabBar': 'Tab bar',
  'layout.showAll': 'Show the Whole Message',
  'layout.showLess': 'Show One Line',
  'layout.nextMessage': 'Message {{number}}/{{total}}. Show the next one',
};
