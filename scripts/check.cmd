@echo off
rem Installs what the checks need, then runs them all. Arguments are passed to pytest.
setlocal
cd /d "%~dp0.."
call scripts\setup-venv.cmd dev
if errorlevel 1 exit /b 1

.venv\Scripts\ruff check .
if errorlevel 1 exit /b 1
.venv\Scripts\ruff format --check .
if errorlevel 1 exit /b 1
.venv\Scripts\mypy
if errorlevel 1 exit /b 1
.venv\Scripts\lint-imports --no-cache
if errorlevel 1 exit /b 1
.venv\Scripts\pytest -q -n auto --dist worksteal %*
exit /b %errorlevel%
