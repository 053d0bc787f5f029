export const motion = {
  'command.motionTool': '根运动工具',
  'marks.hint.motion': '拖动姿势，直到着地的脚与残影的脚重合',
};
