#!/bin/sh
# Starts kisen. The jar follows this script in the same file.

flags='@JVM_FLAGS@'
case "$KISEN_JAVA_OPTS $JDK_JAVA_OPTIONS $JAVA_TOOL_OPTIONS $_JAVA_OPTIONS" in
  *-XX:+Use*GC*) flags=${flags#* } ;;
esac

need_java() {
  echo "Error: kisen needs Java 17 or later, and $1. Install it (Debian, Ubuntu:" \
    "apt install default-jre-headless; others: https://adoptium.net), or set JAVA_HOME." >&2
  exit 1
}

# Reading the release file saves starting a JVM. Only a wrapper script has none.
check_java() {
  real=$(readlink -f "$java" 2>/dev/null)
  version=$({ cat "${real%/bin/java}/release" || "$java" -version; } 2>&1 |
    sed -En 's/(^JAVA_VERSION=|.* version )"(1\.)?([0-9]+).*/\3/p')
  [ -n "$version" ] || need_java "$java does not run"
  [ "$version" -ge 17 ] || need_java "$java is Java $version"
}

# Plays a tiny match to learn which classes a launch needs, and saves them ready to be mapped.
# $1 runs each JVM. The work folder is the lock. A failure leaves it, so the next try waits.
make_archive() (
  mkdir -p "$cache" && cd "$cache" || exit
  find . -maxdepth 1 -name '*.tmp' -mmin +10 -exec rm -rf {} +
  mkdir "$archive.tmp" && cd "$archive.tmp" || exit
  echo startpos moves 7g7f >book
  unset KISEN_JAVA_OPTS
  # shellcheck disable=SC2086
  "$1" "$java" $flags -XX:DumpLoadedClassList=classes -jar "$self" -engine nodes=1 \
    -engine tc=1+0 timemargin=60000 -each cmd="$self" args=engine option.USI_Hash=1 \
    -rounds 1 -maxmoves 4 -openings file=book order=random -sprt elo0=0 elo1=5 \
    -pgnout file=games nodes=true &&
    # Resolving constants would link picocli's Java 5 classes, which JDK 25 then leaves out.
    grep -v '^@cp' classes >list &&
    "$1" "$java" $flags -Xshare:dump -XX:SharedClassListFile=list -XX:SharedArchiveFile=new \
      -cp "$self" &&
    # Half an archive, as a power cut might leave, would crash every launch.
    sync new &&
    rm -f "${archive%-*}"-*.jsa && mv new "$archive" && cd .. && rm -r "$archive.tmp" || exit
  # shellcheck disable=SC2012
  ls -t ./*.jsa | tail -n +11 | xargs rm -f
) </dev/null >/dev/null 2>&1

absolute() {
  case $1 in
    /*) path=$1 ;;
    *) path=$PWD/${1#./} ;;
  esac
}

self=$(readlink -f "$0" 2>/dev/null) || self=$0
java=${self%/*}/runtime/bin/java
[ -x "$java" ] || java=${JAVA_HOME:+$JAVA_HOME/bin/java}
[ -x "$java" ] || java=$(command -v java) || need_java "there is no java on the PATH"
absolute "$java" && java=$path
absolute "${XDG_CACHE_HOME:-$HOME/.cache}" && cache=$path/kisen

# In the C locale, or one that is not installed, Java garbles every name that is not ASCII.
case $(locale charmap 2>&1) in
  *' '* | ANSI* | *ASCII) export LC_ALL=C.UTF-8 ;;
esac

# An archive of classes halves the time to start. It fits one kisen and one Java, in one place.
place=$(echo "$self $java" | cksum)
build=$({ stat -Lc '%s %Y' "$self" "$java" || stat -Lf '%z %m' "$self" "$java"; } 2>&1 | cksum)
archive=$cache/${place%% *}-${build%% *}.jsa
if [ ! -f "$archive" ]; then
  check_java
  case $KISEN_ARCHIVE in
    off) ;;
    wait) make_archive env ;;
    *) (make_archive nice &) </dev/null >/dev/null 2>&1 ;;
  esac
fi
[ -f "$archive" ] && [ "$KISEN_ARCHIVE" != off ] || archive=

case $1 in
  data | export | games | perft | ratings | report) flags="$flags -XX:TieredStopAtLevel=4 -Xmn24m -Xms48m" ;;
esac

set -f
# shellcheck disable=SC2086
exec "$java" $flags ${archive:+"-XX:SharedArchiveFile=$archive"} $KISEN_JAVA_OPTS -jar "$0" "$@"
