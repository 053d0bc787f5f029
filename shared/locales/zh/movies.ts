export const movies = {
  'import.shortDelay': '“{{name}}”中不超过 {{delay}} 秒的帧将设为 {{time}} 秒，与浏览器一致。',
  'import.flawedImage': '这张图片可能已损坏，请检查各帧。',
  'import.noNumberedImages': '此文件夹中没有带编号的图片，例如 run_1.png 和 run_2.png。',
  'import.largeFolder': '此文件夹中的文件太多，请导入其中的某个文件夹。',
  'import.leftOut': '以下图片不像是帧，已略过：{{names}}',
  'import.missingNumber': '“{{name}}”缺少编号为 {{number}} 的图片。',
  'import.doubledNumber': '“{{name}}”有多张编号为 {{number}} 的图片，每张都会成为一帧。',
};
