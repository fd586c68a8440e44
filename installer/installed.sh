#!/bin/sh
# Starts an installed Sandtable. It needs nothing from PATH.
set -eu

home=$(command -p readlink -f -- "$0")
home=${home%/*}
warm=$home/warm
runtime=${home%/*}/runtime
if [ -d "$runtime/Contents" ]; then
    runtime=$runtime/Contents/Home
elif [ "$(command -p locale charmap 2>&1)" != UTF-8 ]; then
    # Java takes the encoding of file names from the locale.
    export LC_ALL=C.UTF-8
fi

options=${SANDTABLE_OPTS-} archive='' tuning='' jit=''
case ${1-} in
cook) archive=$warm/cook.aot tuning=$home/cook.options jit=$home/cook.jit ;;
package | merge) archive=$warm/cook.aot options="-XX:TieredStopAtLevel=1 $options" ;;
worker) jit=$home/worker.jit ;;
-*) ;;
'' | edit | *[!a-z]*) archive=$warm/edit.aot ;;
*) [ ! -f "$1/sandtable.toml" ] || archive=$warm/edit.aot ;;
esac
[ -r "$archive" ] || archive=''

set -f
# shellcheck disable=SC2086
exec "$runtime/bin/java" "@$home/jvm.options" "-Dsandtable.home=$home" "-Dsandtable.warmStart=$warm" \
    ${archive:+"-XX:AOTCache=$archive" "-Xlog:aot*=off,cds*=off"} \
    ${tuning:+"@$tuning"} \
    ${jit:+-XX:+UnlockDiagnosticVMOptions -XX:-DisplayVMOutput "-XX:CompilerDirectivesFile=$jit"} \
    --class-path "$home/lib/sandtable.jar" $options dev.sandtable.cli.Main "$@"
