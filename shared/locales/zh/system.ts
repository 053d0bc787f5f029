export const system = {
  'fault.noImageLibrary':
    'Keyreel 无法加载图像库。你仍然可以编辑和保存动画。若要处理像素，请重新安装 Keyreel。',
  'fault.noImageLibraryOnWindows':
    'Keyreel 无法加载图像库。你仍然可以编辑和保存动画。若要处理像素，请安装 Microsoft Visual C++ 可再发行程序包，然后重新启动 Keyreel。如果仍然不行，请重新安装 Keyreel。',
  'notice.sheetsNotCompared': '{{cause}}在此之前，Keyreel 无法在精灵表发生变化时提醒你。',
  'fault.busyOrDenied': '文件正被其他程序占用，或者你没有更改它的权限。请在该程序中关闭它，然后重试。',
  'fault.noMatch': '没有与此模式匹配的文件或文件夹。',
};
