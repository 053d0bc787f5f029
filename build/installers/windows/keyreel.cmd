@echo off
rem A prompt does not wait for a windowed program, but a script does, and so can pass on its exit code.
setlocal DisableDelayedExpansion

rem Without "--", Electron refuses any argument that follows one with a colon, such as --name Boss:Idle.
rem With it, Chromium ignores switches such as --disable-gpu. So only the console modes get it.
set "KEYREEL_DASHES="
:next
if "%~1"=="" goto run
for %%m in (info check edit slice steady relink import export help) do if "%~1"=="%%m" set "KEYREEL_DASHES=--"
shift /1
if not defined KEYREEL_DASHES goto next

:run
rem Keyreel prints UTF-8. In every language, chcp gives the present code page after a colon.
set "KEYREEL_PAGE="
for /f "tokens=2 delims=:." %%p in ('%SystemRoot%\System32\chcp.com ^<nul') do set "KEYREEL_PAGE=%%p"
if defined KEYREEL_PAGE %SystemRoot%\System32\chcp.com 65001 <nul >nul
"%~dp0..\Keyreel.exe" %KEYREEL_DASHES% %*
set "KEYREEL_EXIT=%errorlevel%"
if defined KEYREEL_PAGE %SystemRoot%\System32\chcp.com %KEYREEL_PAGE% <nul >nul
exit /b %KEYREEL_EXIT%
