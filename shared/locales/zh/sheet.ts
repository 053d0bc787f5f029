export const sheet = {
  'sheet.transparent': '未找到精灵：图片完全透明。',
  'sheet.oneColor': '未找到精灵：图片只有一种颜色。',
  'sheet.noBackground': '未找到精灵：图片既没有透明区域，也没有纯色背景。请选择色键，或手动指定网格。',
  'sheet.noise': '未找到精灵：图片看起来像噪点。如果确实是素材，请手动指定网格。',
  'sheet.tooManyPieces': '图片被分成的碎片超过了 {{limit, number}} 个的上限。请检查色键，或手动指定网格。',
  'sheet.tooManyCells': '网格的单元格超过了 {{limit, number}} 个的上限。',
  'sheet.badGrid': '网格必须使用整数，且单元格至少为 1 px。',
  'sheet.noCells': '此网格中没有既位于 {{width}} × {{height}} px 图片内又含有图像的单元格。',
  'sheet.artLeftOut': '有些图像位于此网格的单元格之外。',
  'sheet.mayTouch_one': '位于 {{x}}, {{y}} 的精灵约为其他精灵的两倍长，可能是两个粘连在一起。',
  'sheet.mayTouch_other':
    '有 {{count}} 个精灵约为其他精灵的两倍长，可能各由多个粘连而成。第一个位于 {{x}}, {{y}}。',
  'sheet.keyUnused': '图片中没有色键颜色 {{color}}。',
  'sheet.isSource': '这是正在读取的精灵表，不会被覆盖。请选择其他位置。',
  'sheet.unsure': '此切法只是推测，并不确定。请检查，或手动指定网格。',
  'sheet.badFrame': '位于 {{x}}, {{y}}、大小为 {{width}} × {{height}} px 的关键帧没有面积或在精灵表之外。',
};
