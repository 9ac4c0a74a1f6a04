#!/bin/sh
# The jar follows this script in the same file.
exec java -XX:+UseSerialGC -XX:-UsePerfData -Xlog:disable -Xlog:all=warning:stderr \
  -XX:+DisplayVMOutputToStderr -jar "$0" "$@"
