#!/bin/sh
# Runs an installed Maven 3.10 or later, or else a copy downloaded once from Apache's release archive.
# MVNW_URL names a mirror of that download, with its .sha512 file beside it.
set -eu

fail() {
  echo "mvnw: $1" >&2
  exit 1
}

java_version=$("${JAVA_HOME:+$JAVA_HOME/bin/}java" -version 2>&1 | sed -n 's/^[a-z]* version "\([^"]*\)".*/\1/p')
java_release=${java_version%%[!0-9]*}
[ "${java_release:-0}" -ge 25 ] ||
  fail "Bloomscope needs JDK 25 or later, but found ${java_version:-none}. Install it, or set JAVA_HOME to it."

if command -v mvn >/dev/null 2>&1; then
  case $(mvn --batch-mode --version 2>/dev/null) in
    *"Apache Maven "[12].* | *"Apache Maven 3."[0-9].*)
      echo "mvnw: the installed Maven is older than 3.10, so this build uses a copy of its own" >&2
      ;;
    *) exec mvn "$@" ;;
  esac
fi

fetch() {
  if command -v curl >/dev/null 2>&1; then
    curl --fail --silent --show-error --location --output "$2" "$1"
  elif command -v wget >/dev/null 2>&1; then
    wget --quiet --output-document "$2" "$1"
  else
    fail "install Maven, or curl or wget to download it"
  fi || fail "could not download $1"
}

url=${MVNW_URL:-$(sed -n 's/^distributionUrl=//p' "$(dirname "$0")/.mvn/wrapper/maven-wrapper.properties" | tr -d '\r')}
name=$(basename "$url" -bin.tar.gz)
cache=${MAVEN_USER_HOME:-$HOME/.m2}/wrapper

if [ ! -x "$cache/$name/bin/mvn" ]; then
  echo "Downloading $url" >&2
  mkdir -p "$cache"
  draft=$(mktemp -d "$cache/download.XXXXXX")
  trap 'rm -rf "$draft"' EXIT
  fetch "$url" "$draft/maven.tar.gz"
  fetch "$url.sha512" "$draft/sha512"
  actual=$({ sha512sum || shasum -a 512; } <"$draft/maven.tar.gz" 2>/dev/null | cut -c 1-128)
  [ "$actual" = "$(cut -c 1-128 "$draft/sha512")" ] || fail "the download does not match its checksum"
  tar -xzf "$draft/maven.tar.gz" -C "$draft"
  mv "$draft/$name" "$cache/$name"
  rm -rf "$draft"
fi

exec "$cache/$name/bin/mvn" "$@"
