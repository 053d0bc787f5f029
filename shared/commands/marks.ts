import type { Command } from './catalog';

/** The commands for pivots, boxes, points and events. */
export const MARK_COMMANDS = {
  frameView: { keys: ['M'], isToggle: true },
  poseTool: { keys: ['A'], isToggle: true },
  pivotTool: { keys: ['P'], isToggle: true },
  boxTool: { keys: ['X'], isToggle: true },
  pointTool: { keys: ['T'], isToggle: true },
  motionTool: { keys: ['G'], isToggle: true },
  pivotAtBottom: {},
  pivotAtCenter: {},
  addBox: { keys: ['Shift+X'] },
  addPoint: { keys: ['Shift+T'] },
  addEvent: { keys: ['E'] },
  nextMark: { keys: ['/'] },
  nextEvent: { keys: ['Shift+E'] },
  editMark: { keys: ['Shift+F2'] },
  copyMarksToNext: { keys: ['C'] },
  copyMarksToAll: { keys: ['Shift+C'] },
  showMarks: { keys: ['Shift+M'], isToggle: true },
} as const satisfies Record<string, Command>;
