export const faults = {
  'fault.unexpected': '예상치 못한 오류가 발생했습니다: {{detail}}',
  'fault.cancelled': '취소되었습니다.',
  'fault.notFound': '파일 또는 폴더가 없습니다.',
  'fault.notAFile': '일반 파일이 아닙니다.',
  'fault.denied': '이 파일 또는 폴더에 대한 권한이 없습니다.',
  'fault.readOnly': '읽기 전용 파일입니다.',
  'fault.diskFull': '디스크가 가득 찼습니다.',
  'fault.busy': '다른 프로그램이 파일을 사용하고 있습니다. 그 프로그램에서 파일을 닫고 다시 시도하세요.',
  'fault.system': '시스템이 거부했습니다: {{detail}}',
  'fault.exists': '같은 이름의 파일이 이미 있습니다.',
  'fault.existsUseForce': '파일이 이미 있습니다. 바꾸려면 --force를 지정하세요.',
  'fault.changedOnDisk': '다른 프로그램이 파일을 변경했습니다.',
  'fault.nameTooLong': '이름이나 경로가 이 디스크에서 쓰기에는 너무 깁니다.',
  'fault.notStored':
    '디스크에 기록한 내용이 그대로 저장되지 않았습니다. 다시 시도하거나 다른 디스크에 저장하세요.',
  'fault.otherRun': '다른 Keyreel이 아직 이 폴더에 쓰고 있습니다. 끝난 뒤에 다시 시도하세요.',
  'fault.writtenTwice': '{{other}} 파일과 같은 파일인데, 서로 다른 내용을 쓰려고 합니다.',
  'fault.sheetInUse': '이 이미지는 {{user}}의 시트이므로 바꾸지 않습니다. 다른 위치를 선택하세요.',
  'fault.notTakenBack':
    '이 폴더의 변경이 중간에 끊겼고 아직 되돌릴 수 없습니다. {{cause}} 이전 파일은 {{benches}}에 보관되어 있습니다.',
  'fault.notOpened': 'Keyreel에서 연 적이 없는 파일입니다.',
  'fault.alreadyOpen': '이 파일은 다른 탭에 열려 있습니다. 그 탭을 먼저 닫거나 다른 이름을 고르세요.',
  'fault.fileTooLarge': '파일이 최대 크기 {{limit}} MB를 넘습니다.',
  'fault.notUtf8':
    'UTF-8 텍스트가 아닙니다. 텍스트 편집기에서 열고 ‘다른 이름으로 저장’에서 인코딩을 UTF-8로 지정하세요.',
  'fault.emptyFile': '빈 파일입니다.',
  'fault.badXml': '올바른 형식의 XML이 아닙니다: {{detail}}',
  'fault.badTag': '이 태그는 올바른 형식의 XML이 아닙니다. 속성은 Name="value"처럼 써야 합니다.',
  'fault.instruction': '<?…?>가 맨 앞이 아닌 곳에 있으면 게임이 파일을 거부합니다. 지우세요.',
  'fault.tooDeep': '요소의 중첩이 최대 깊이 {{limit}}단계를 넘습니다.',
  'fault.tooManyElements': '요소 수가 최대 {{limit, number}}개를 넘습니다.',
  'fault.tooManyKeyframes': '키프레임 수가 최대 {{limit, number}}개를 넘습니다.',
  'fault.notAnimation': '애니메이션이 아닙니다. 루트 요소가 <Animation>이 아닌 <{{name}}>입니다.',
  'fault.wrappedAnimation':
    '이 <Animation>은 <{{name}}> 안에 있습니다. 게임은 파일마다 루트 요소인 애니메이션 하나만 불러오므로 각각 별도 파일로 나누세요.',
  'fault.severalRoots':
    '여기서 두 번째 루트 요소가 시작됩니다. 게임은 파일마다 애니메이션 하나만 불러오므로 각각 별도 파일로 나누세요.',
  'fault.notImage': 'PNG, BMP, JPEG, WebP, GIF 이미지가 아닙니다.',
  'fault.imageTooLarge': '이미지가 {{width}} × {{height}} px입니다. 한 변은 최대 {{limit, number}} px입니다.',
  'fault.imageTooHeavy':
    '이미지의 {{width}} × {{height}} 픽셀이 한도인 {{limit}} MB를 넘습니다. 채널당 8비트 PNG로 저장하세요.',
  'fault.imageDamaged': '이미지가 손상되었거나 잘렸습니다.',
  'fault.badJson': '올바른 JSON이 아닙니다: {{detail}}',
  'fault.badSetting': '“{{name}}” 값이 올바르지 않습니다.',
  'fault.newerVersion':
    '더 새로운 Keyreel에서 저장한 파일입니다(파일 버전 {{version}}). Keyreel을 업데이트하세요.',
  'fault.noSheet': '읽을 수 있는 시트가 없습니다. --texture로 지정하세요.',
};
