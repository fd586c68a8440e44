# shellcheck shell=sh
# What the launcher and setup.sh share. The caller sets `home` to the checkout.

lib=${home:?}/editor-app/target/lib
# Line 1 is the digest of the sources that were built, line 2 the JDK that built them. Its time is when
# the digest was taken. Packaging empties its folder, so a build by hand leaves no stamp to trust.
stamp=$lib/built
# What the build prepares so that a cook starts quickly, and later the editor. Everything works without it.
warm=$lib/warm
own_jdk=${XDG_DATA_HOME:-${HOME-}/.local/share}/sandtable/jdk-25

# Java takes the encoding of file names from the locale, and falls back to ASCII when any part of
# that is not installed, in which case `locale` complains too. macOS always uses UTF-8.
if [ ! -d /System/Library ] && [ "$(locale charmap 2>&1)" != UTF-8 ]; then
    export LC_ALL=C.UTF-8
fi

is_jdk_25() {
    [ -n "$1" ] && [ -x "$1/bin/javac" ] && [ -r "$1/release" ] || return 1
    while IFS= read -r line; do
        case $line in 'JAVA_VERSION="25'[\".]*) return 0 ;; esac
    done <"$1/release"
    return 1
}

# shellcheck disable=SC2034 # setup.sh reads built_digest.
read_stamp() {
    built_digest='' built_jdk=''
    if [ -r "$stamp" ]; then
        { IFS= read -r built_digest && IFS= read -r built_jdk; } <"$stamp" || built_digest=''
    fi
}

# Sets `jdk`, or fails. It reads release files because starting each java would take too long.
find_jdk() {
    read_stamp
    for jdk in "${JAVA_HOME-}" "$built_jdk" "$own_jdk" "$own_jdk/lib/jvm"; do
        if is_jdk_25 "$jdk"; then return 0; fi
    done
    on_path=$(readlink -f -- "$(command -v javac)" 2>/dev/null) || on_path=''
    for jdk in "${on_path%/bin/javac}" /usr/lib/jvm/* /opt/java/* /opt/*jdk* \
        "${HOME-}"/.sdkman/candidates/java/* "${HOME-}"/.jdks/* \
        /Library/Java/JavaVirtualMachines/*/Contents/Home /opt/homebrew/opt/openjdk*/libexec/*/Contents/Home; do
        if is_jdk_25 "$jdk"; then return 0; fi
    done
    return 1
}

# Files of JVM options and of compiler directives, for the commands that have them.
tuning='' jit=''

# Replaces this shell with Sandtable. It takes JVM options, which are split at spaces, then the option that names a
# class archive or nothing, then the command. A JVM ignores an archive that other jars or another JDK made.
become_sandtable() {
    options=$1 archive=$2
    shift 2
    set -f
    # shellcheck disable=SC2086
    exec "$jdk/bin/java" "@$home/installer/jvm.options" "-Dsandtable.home=$home" "-Dsandtable.warmStart=$warm" \
        ${archive:+"$archive" "-Xlog:aot*=off,cds*=off"} \
        ${tuning:+"@$tuning"} \
        ${jit:+-XX:+UnlockDiagnosticVMOptions -XX:-DisplayVMOutput "-XX:CompilerDirectivesFile=$jit"} \
        --module-path "$lib/javafx" --class-path "$home/editor-app/target/editor-app.jar:$lib/*" \
        $options dev.sandtable.cli.Main "$@"
}

# Whether a command line with this first word opens the editor. Commands are words of letters alone.
opens_editor() {
    case $1 in
    -*) return 1 ;;
    '' | edit | *[!a-z]*) return 0 ;;
    *) [ -f "$1/sandtable.toml" ] ;;
    esac
}

find_sources() {
    cd "$home" && exec find pom.xml .mvn ./*/pom.xml ./*/src/main "$@"
}

# Goes by status-change times, which no copy can set back, and which a deleted file leaves on its folder.
sources_untouched() {
    [ -r "$stamp" ] && [ -z "$(find_sources -cnewer "$stamp" -print -quit)" ]
}
