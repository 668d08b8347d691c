@echo off
rem Installs what Gamr needs, then runs it. Arguments are passed to gamr.
call "%~dp0setup-venv.cmd"
if errorlevel 1 exit /b 1
"%~dp0..\.venv\Scripts\gamr.exe" %*
exit /b %errorlevel%
