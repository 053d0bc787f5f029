export const movies = {
  'import.firstFrameOnly': '这是一张动图，只导入第一帧。',
};
