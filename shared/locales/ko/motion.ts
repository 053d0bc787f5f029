export const motion = {
  'command.motionTool': '루트 모션 도구',
  'marks.hint.motion': '디딘 발이 고스트의 발과 겹칠 때까지 포즈를 드래그하세요',
};
