// Windows has this library and Wine 8 does not. The image library takes its random numbers from it.
#include <windows.h>

#include <ntsecapi.h>

extern "C" __declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) {
  return RtlGenRandom(data, static_cast<ULONG>(size));
}
