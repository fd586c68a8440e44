@echo off
rem Starts an installed Sandtable from a terminal. Sandtable.exe has no console.
setlocal DisableDelayedExpansion
set "app=%~dp0"
set "app=%app:~0,-1%"
"%app%\..\runtime\bin\java.exe" "@%app%\jvm.options" "-Dsandtable.home=%app%" "-Dsandtable.warmStart=%app%\warm" --class-path "%app%\lib\sandtable.jar" %SANDTABLE_OPTS% dev.sandtable.cli.Main %*
exit /b %ERRORLEVEL%
