@echo off
rem Starts kisen on Windows. The file named kisen, in this folder, is also a jar.
setlocal
set "JAVA=java"
if exist "%JAVA_HOME%\bin\java.exe" set "JAVA=%JAVA_HOME%\bin\java.exe"

set "TO_COMPUTE="
for %%c in (@COMMANDS_THAT_COMPUTE@) do if "%~1"=="%%c" set "TO_COMPUTE=@FLAGS_TO_COMPUTE@"

"%JAVA%" @JVM_FLAGS@ %TO_COMPUTE% %KISEN_JAVA_OPTS% -jar "%~dp0kisen" %*
set "STATUS=%ERRORLEVEL%"

rem A missing or old Java gives one of these two, so only then is it worth asking which Java this is.
if not "%STATUS%"=="1" if not "%STATUS%"=="9009" exit /b %STATUS%
"%JAVA%" --list-modules 2>nul | findstr /r "^java.base@1[7-9] ^java.base@[2-9][0-9]" >nul
if errorlevel 1 echo Error: kisen needs Java 17 or later. Install it from https://adoptium.net, or set JAVA_HOME. 1>&2
exit /b 1
