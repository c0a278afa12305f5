@echo off
rem The gemfall command of the installed app. From a batch file, unlike from the prompt, Windows
rem waits for a program that has a window.
setlocal DisableDelayedExpansion

rem Electron writes UTF-8 to a console that expects its own code page, so that is changed meanwhile.
rem chcp would swallow the standard input, and in some languages ends its answer with a full stop.
for /f "tokens=2 delims=:." %%p in ('chcp ^<nul') do set GEMFALL_PAGE=%%p
chcp 65001 <nul >nul 2>&1
"%~dp0..\..\Gemfall.exe" -- %*
set GEMFALL_STATUS=%ERRORLEVEL%
chcp %GEMFALL_PAGE% <nul >nul 2>&1
exit /b %GEMFALL_STATUS%
