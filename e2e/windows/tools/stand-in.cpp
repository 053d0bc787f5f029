// Stands in for Keyreel.exe. It prints the console's code page and its arguments, and ends with code 3.
#include <windows.h>

#include <cstdio>

int wmain(int count, wchar_t** args) {
  std::printf("page %u\n", GetConsoleOutputCP());
  for (int index = 1; index < count; ++index) {
    char text[1024];
    WideCharToMultiByte(CP_UTF8, 0, args[index], -1, text, sizeof text, nullptr, nullptr);
    std::printf("%s\n", text);
  }
  return 3;
}
