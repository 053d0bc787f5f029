export const motion = {
  'command.motionTool': 'Root Motion Tool',
  'marks.hint.motion': 'Drag the pose until its planted foot lies on the ghost’s',
} as const;
