export const system = {
  'fault.noImageLibrary':
    '이미지 라이브러리를 불러오지 못했습니다. 애니메이션은 계속 편집하고 저장할 수 있습니다. 픽셀 작업을 하려면 Keyreel을 다시 설치하세요.',
  'fault.noImageLibraryOnWindows':
    '이미지 라이브러리를 불러오지 못했습니다. 애니메이션은 계속 편집하고 저장할 수 있습니다. 픽셀 작업을 하려면 Microsoft Visual C++ 재배포 가능 패키지를 설치한 뒤 Keyreel을 다시 시작하세요. 그래도 안 되면 Keyreel을 다시 설치하세요.',
  'notice.sheetsNotCompared': '{{cause}} 그 전까지는 시트가 바뀌어도 알려 드릴 수 없습니다.',
  'fault.busyOrDenied':
    '다른 프로그램이 파일을 사용하고 있거나 파일을 변경할 권한이 없습니다. 그 프로그램에서 파일을 닫고 다시 시도하세요.',
  'fault.noMatch': '이 패턴과 일치하는 파일이나 폴더가 없습니다.',
};
