; Offers Keyreel under "Open with" for .xml, leaving the default alone, and puts keyreel.cmd on the PATH.
!include WinMessages.nsh

!define KEYREEL_TYPE "Keyreel.Animation"

!macro changeUserPath FLAGS
  InitPluginsDir
  File "/oname=$PLUGINSDIR\user-path.ps1" "${BUILD_RESOURCES_DIR}\windows\user-path.ps1"
  nsExec::Exec '"$SYSDIR\WindowsPowerShell\v1.0\powershell.exe" -NoProfile -NonInteractive -ExecutionPolicy Bypass -File "$PLUGINSDIR\user-path.ps1" -Folder "$INSTDIR\bin" ${FLAGS}'
  Pop $0
  SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 "STR:Environment" /TIMEOUT=1000
!macroend

!macro announceFileTypes
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

!macro customInstall
  WriteRegStr SHELL_CONTEXT "Software\Classes\${KEYREEL_TYPE}" "" "Animation XML"
  WriteRegStr SHELL_CONTEXT "Software\Classes\${KEYREEL_TYPE}\shell\open\command" "" '"$INSTDIR\${APP_EXECUTABLE_FILENAME}" "%1"'
  WriteRegStr SHELL_CONTEXT "Software\Classes\.xml\OpenWithProgids" "${KEYREEL_TYPE}" ""
  !insertmacro announceFileTypes
  !insertmacro changeUserPath ""
!macroend

!macro customUnInstall
  DeleteRegValue SHELL_CONTEXT "Software\Classes\.xml\OpenWithProgids" "${KEYREEL_TYPE}"
  DeleteRegKey SHELL_CONTEXT "Software\Classes\${KEYREEL_TYPE}"
  !insertmacro announceFileTypes
  !insertmacro changeUserPath "-Remove"
!macroend
