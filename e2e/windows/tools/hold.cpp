// hold FILE COMMAND_LINE keeps the file open, as a game or a virus scanner does, until the command has ended.
#include <windows.h>

int wmain(int, wchar_t** args) {
  if (CreateFileW(args[1], GENERIC_READ, FILE_SHARE_READ, nullptr, OPEN_EXISTING, 0, nullptr) == INVALID_HANDLE_VALUE)
    return 100;
  STARTUPINFOW start = {};
  start.cb = sizeof start;
  PROCESS_INFORMATION child;
  if (!CreateProcessW(nullptr, args[2], nullptr, nullptr, TRUE, 0, nullptr, nullptr, &start, &child)) return 101;
  WaitForSingleObject(child.hProcess, INFINITE);
  DWORD code;
  GetExitCodeProcess(child.hProcess, &code);
  return static_cast<int>(code);
}
