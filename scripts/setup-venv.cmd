@echo off
rem Runs setup-venv. Python's own installer gives the command py, and most others give python.
py -3 -c "" >nul 2>&1
if errorlevel 1 goto without_py
py -3 "%~dp0setup-venv" %*
exit /b %errorlevel%

:without_py
python -c "" >nul 2>&1
if errorlevel 1 goto without_python
python "%~dp0setup-venv" %*
exit /b %errorlevel%

:without_python
echo Gamr needs Python 3.11 or newer, and none was found. Get it from python.org. 1>&2
exit /b 1
