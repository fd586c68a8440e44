@echo off
rem Runs Sandtable from this checkout on Windows, building first when it must. It installs nothing.
rem Paths stay out of bracketed blocks and delayed expansion, where ) and ! in them would be syntax.
setlocal DisableDelayedExpansion
set "checkout=%~dp0"
set "checkout=%checkout:~0,-1%"
set "libraries=%checkout%\editor-app\target\lib"

set "jdk="
set "candidate=%JAVA_HOME%"
call :try_jdk
for %%J in (javac.exe) do for %%D in ("%%~dp$PATH:J..") do set "candidate=%%~fD"
call :try_jdk
for %%V in ("Eclipse Adoptium" Microsoft Java Zulu "Amazon Corretto") do for /d %%D in ("%ProgramFiles%\%%~V\*") do (
    set "candidate=%%~fD"
    call :try_jdk
)
if not defined jdk goto no_jdk
set "JAVA_HOME=%jdk%"

if "%~1"=="test" goto test

rem The stamp lists each source with its size and time, so a deleted file counts too.
set "listing=%TEMP%\sandtable-%RANDOM%%RANDOM%.txt"
call :list_sources >"%listing%"
fc /b "%listing%" "%libraries%\built.txt" >nul 2>&1 && goto run
call :require_maven || exit /b 1
echo Building Sandtable. 1>&2
pushd "%checkout%"
call mvn --batch-mode --quiet -Dmaven.test.skip=true package <nul 1>&2
set "status=%ERRORLEVEL%"
popd
if not "%status%"=="0" goto failed
copy /y /b "%listing%" "%libraries%\built.txt" >nul

:run
del "%listing%"
"%jdk%\bin\java.exe" "@%checkout%\installer\jvm.options" "-Dsandtable.home=%checkout%" --module-path "%libraries%\javafx" --class-path "%checkout%\editor-app\target\editor-app.jar;%libraries%\*" %SANDTABLE_OPTS% dev.sandtable.cli.Main %*
exit /b %ERRORLEVEL%

:test
set "excluded=slow"
if "%~2"=="--all" set "excluded="
if defined excluded if not "%~2"=="" goto usage
call :require_maven || exit /b 1
cd /d "%checkout%"
call mvn --batch-mode --no-transfer-progress -Plint -DskipTests clean spotless:check package || exit /b 1
call :list_sources >"%libraries%\built.txt"
call mvn --batch-mode --no-transfer-progress -Dmaven.main.skip=true "-DexcludedGroups=%excluded%" test
exit /b %ERRORLEVEL%

:try_jdk
if defined jdk exit /b
if not exist "%candidate%\bin\javac.exe" exit /b
findstr /b /r "JAVA_VERSION=.25[^0-9]" "%candidate%\release" >nul 2>&1 && set "jdk=%candidate%"
exit /b

:list_sources
pushd "%checkout%"
for %%F in (pom.xml .mvn\*) do echo "%%F" %%~zF %%~tF
for %%M in (engine-runtime asset-cooker editor-app) do (
    pushd %%M
    for %%F in (pom.xml) do echo "%%F" %%~zF %%~tF
    for /r src\main %%F in (*) do echo "%%F" %%~zF %%~tF
    popd
)
popd
exit /b

:require_maven
for %%M in (mvn.cmd) do if not "%%~$PATH:M"=="" exit /b 0
echo Maven is missing. Unpack it from https://maven.apache.org/download.cgi and add its bin folder to PATH. 1>&2
exit /b 1

:no_jdk
echo JDK 25 is missing. To install it, run: winget install EclipseAdoptium.Temurin.25.JDK 1>&2
exit /b 1

:failed
del "%listing%"
echo The build failed; Maven's messages above say why. 1>&2
exit /b 1

:usage
echo Usage: sandtable test [--all] 1>&2
exit /b 64
