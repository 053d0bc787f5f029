export const formats = {
  'format.unknown': 'Keyreel이 가져올 수 없는 종류의 파일입니다. 지원 형식: {{extensions}}',
  'format.damaged': '파일이 손상되었거나 잘렸거나, 내용이 확장자와 다릅니다.',
  'format.badField': '“{{name}}” 항목이 없거나 올바르지 않습니다.',
  'format.noAnimations': '애니메이션이 없습니다.',
  'format.tooManyPixels': '프레임의 픽셀 수 합계가 최대 {{limit, number}}개를 넘습니다.',
  'format.tooManyMarks': '모든 프레임의 박스, 포인트, 이벤트를 합하면 한도인 {{limit, number}}개를 넘습니다.',
  'format.tooMuchText': '모든 프레임의 이름과 이벤트를 합하면 텍스트 한도인 {{limit}} MB를 넘습니다.',
  'format.tooManyAnimations': '파일의 애니메이션이 한도인 {{limit, number}}개를 넘습니다.',
  'format.wildNumber': '“{{name}}”의 위치, 크기 또는 다른 값이 너무 크거나 숫자가 아닙니다.',
  'format.offSheet': '“{{name}}”의 프레임이 이미지 밖으로 벗어납니다.',

  'import.missingImage': '“{{path}}” 이미지를 찾을 수 없습니다. 이 파일 옆에 두세요.',
  'import.networkImage': '“{{path}}” 이미지는 네트워크에 있어 열지 않습니다. 이 파일 옆에 복사하세요.',
  'import.otherImage': '“{{path}}” 이미지를 찾을 수 없어 {{used}} 파일을 사용합니다.',
  'import.otherSize': '이미지는 {{found}} px인데 이 파일은 {{stated}} px용입니다. 둘 다 다시 내보내세요.',
  'import.noFrames': '“{{name}}”에는 프레임이 없습니다.',
  'import.noTiming': '“{{name}}”에서 타이밍이 없는 프레임은 {{time}}초로 설정됩니다.',
  'import.blankFrame': '“{{name}}”에서 이미지가 없는 프레임은 비워 둡니다.',
  'format.renamed': '“{{name}}” 애니메이션이 이미 있어 이름을 “{{unique}}”(으)로 바꿉니다.',
  'import.repeats':
    '“{{name}}”은(는) {{times}}번 재생되지만 게임은 한 번 재생과 반복만 지원합니다. 반복으로 가져옵니다.',
  'import.sameFile': '가져오기가 이 파일을 두 번 쓰게 됩니다. File 열을 확인하세요.',

  'table.cell': '{{row}}행, {{column}} 열: {{cause}}',
  'table.empty': '셀이 비어 있습니다.',
  'table.notNumber':
    '“{{text}}”은(는) 명확한 숫자가 아닙니다. 1024나 0.25처럼 쓰고 시간은 초 단위로 적으세요.',
  'table.notFlag': '“{{text}}”은(는) true도 false도 아닙니다.',
  'table.disagrees': '“{{text}}” 값이 같은 파일의 앞쪽 행과 다릅니다. 같게 맞추세요.',
  'table.notFile': '“{{text}}”은(는) .xml 파일이 아닙니다. 합계나 메모라면 행을 지우세요.',
  'table.badFile': '“{{text}}”은(는) 폴더 안의 일반 파일 이름이 아닙니다.',
  'table.badQuotes': '{{row}}행에 잘못 놓였거나 닫히지 않은 따옴표가 있습니다.',
  'table.tooManyCells': '{{row}}행의 셀이 머리글보다 많습니다. 쉼표가 든 값은 따옴표로 묶으세요.',
  'table.noHeader':
    '머리글을 찾을 수 없습니다. File, OffsetX, OffsetY, SizeX, SizeY, Time 같은 열 이름이 필요합니다.',
  'table.missingColumn': '{{column}} 열이 없습니다.',
  'table.repeatedColumn': '{{column}} 열이 두 개 있습니다.',
  'table.ignoredColumn': '“{{column}}” 열은 Keyreel이 쓰지 않으므로 무시합니다.',
  'table.notPasted_one': '{{columns}} 열은 붙여넣지 않았습니다.',
  'table.notPasted_other': '다음 열은 붙여넣지 않았습니다: {{columns}}.',
  'table.noTimes': '행에 Time 열이 없어서 각각 {{time}}초로 정했습니다.',
  'table.whichUnit':
    '{{row}}행: {{text}}의 단위가 초인지 밀리초인지 알 수 없습니다. 열 제목을 “{{column}} (s)” 또는 “{{column}} (ms)”로 바꾸세요.',
  'table.otherSheet':
    '표는 “{{sheet}}” 시트용인데 파일의 시트는 “{{present}}”입니다. 다른 캐릭터의 표이거나 다시 연결하기 전에 만든 표일 수 있습니다.',
  'table.otherRectangles':
    '표의 사각형이 파일과 다릅니다. 다시 연결하기 전에 만든 표라면 예전 사각형으로 돌아갑니다. 시간만 가져오려면 Offset 열과 Size 열을 지우세요.',
  'table.otherOrder':
    '표의 사각형 순서가 파일과 다릅니다. 행을 옮기지 않았다면 표가 파일보다 오래된 것입니다.',
  'table.twins':
    '키프레임 {{first}}, {{second}}번은 표에서 똑같이 보이는데 행이 바뀌었습니다. 박스와 이벤트가 어느 쪽에 있는지 확인하세요.',
  'table.notFrames': '키프레임이 아닙니다. OffsetX, OffsetY, SizeX, SizeY, Time 열을 복사하세요.',
};
