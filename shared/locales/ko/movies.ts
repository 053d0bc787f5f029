export const movies = {
  'import.firstFrameOnly': '움직이는 이미지입니다. 첫 프레임만 가져옵니다.',
};
