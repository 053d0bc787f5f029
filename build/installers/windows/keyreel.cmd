@echo off
rem A prompt does not wait for a windowed program, but a script does, and so can pass on its exit code.
rem Without "--", Electron refuses any argument that follows one with a colon, such as --name Boss:Idle.
"%~dp0..\Keyreel.exe" -- %*
exit /b %errorlevel%
