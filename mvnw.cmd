@echo off
rem Runs an installed Maven 3.10 or later, or else a copy downloaded once from Apache's release archive.
rem MVNW_URL names a mirror of that download, with its .sha512 file beside it.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
set "JAVA_VERSION=none"
set "JAVA_RELEASE=0"
for /f "tokens=2,3" %%a in ('call "%JAVA%" -version 2^>^&1') do if "%%a"=="version" set "JAVA_VERSION=%%~b"
for /f "delims=.-+" %%a in ("%JAVA_VERSION%") do if not "%%a"=="none" set "JAVA_RELEASE=%%a"
if %JAVA_RELEASE% GEQ 25 goto find_maven
echo mvnw: Bloomscope needs JDK 25 or later, but found %JAVA_VERSION%. Install it, or set JAVA_HOME to it. 1>&2
exit /b 1

:find_maven
rem Maven's script finds its own folder only if it is called by its full path.
set "MVN="
for %%m in (mvn.exe mvn.cmd) do if not "%%~$PATH:m"=="" set "MVN=%%~$PATH:m"
if not defined MVN goto own

set "RELEASE="
for /f "tokens=2-5 delims=. " %%a in ('mvn --batch-mode --version') do if "%%a"=="Maven" set /a "RELEASE=%%b*10000+%%c*100+%%d"
if not defined RELEASE goto run
if %RELEASE% GEQ 31000 goto run
echo mvnw: the installed Maven is older than 3.10, so this build uses a copy of its own 1>&2

:own
if not defined MVNW_URL for /f "usebackq tokens=1,* delims==" %%a in ("%~dp0.mvn\wrapper\maven-wrapper.properties") do if "%%a"=="distributionUrl" set "MVNW_URL=%%b"
for %%f in ("%MVNW_URL:/=\%") do set "NAME=%%~nxf"
set "NAME=%NAME:-bin.tar.gz=%"
if not defined MAVEN_USER_HOME set "MAVEN_USER_HOME=%USERPROFILE%\.m2"
set "CACHE=%MAVEN_USER_HOME%\wrapper"
set "MVN=%CACHE%\%NAME%\bin\mvn.cmd"
if exist "%MVN%" goto run

echo Downloading %MVNW_URL% 1>&2
set "DRAFT=%CACHE%\download.%RANDOM%"
mkdir "%DRAFT%" || goto fail
curl --fail --silent --show-error --location --output "%DRAFT%\maven.tar.gz" "%MVNW_URL%" || goto fail
curl --fail --silent --show-error --location --output "%DRAFT%\sha512" "%MVNW_URL%.sha512" || goto fail
set /p EXPECTED=<"%DRAFT%\sha512"
certutil -hashfile "%DRAFT%\maven.tar.gz" SHA512 | find /i "%EXPECTED:~0,128%" >nul || goto fail
tar -xzf "%DRAFT%\maven.tar.gz" -C "%DRAFT%" || goto fail
move "%DRAFT%\%NAME%" "%CACHE%\%NAME%" >nul || goto fail
rmdir /s /q "%DRAFT%"

:run
call "%MVN%" %*
exit /b %ERRORLEVEL%

:fail
echo mvnw: could not download Maven, or the download does not match its checksum 1>&2
rmdir /s /q "%DRAFT%"
exit /b 1
