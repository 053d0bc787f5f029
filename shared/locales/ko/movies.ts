export const movies = {
  'import.shortDelay': '“{{name}}”에서 {{delay}}초 이하인 프레임은 브라우저에서처럼 {{time}}초가 됩니다.',
  'import.flawedImage': '이미지가 손상되었을 수 있습니다. 프레임을 확인하세요.',
  'import.noNumberedImages': '이 폴더에는 run_1.png, run_2.png처럼 번호가 붙은 이미지가 없습니다.',
  'import.largeFolder': '이 폴더에는 파일이 너무 많습니다. 그 안의 폴더를 가져오세요.',
  'import.leftOut': '다음 이미지는 프레임으로 보이지 않아 제외합니다: {{names}}',
  'import.missingNumber': '“{{name}}”에 {{number}}번 이미지가 없습니다.',
  'import.doubledNumber': '“{{name}}”에 {{number}}번 이미지가 여러 개 있습니다. 각각 프레임이 됩니다.',
};
