#!/bin/sh
# The launcher's slow path: `build` installs what is missing and builds; `test [--all]` also runs every check;
# `test --pictures` takes the manual's screenshots;
# `servers` installs those of `farm try`; `warm` makes the editor's class cache.
set -eu

home=$(readlink -f -- "$0")
home=${home%/installer/*}
# shellcheck source=installer/common.sh
. "$home/installer/common.sh"
# shellcheck source=installer/machine.sh
. "$home/installer/machine.sh"
# shellcheck source=installer/arm.sh
. "$home/installer/arm.sh"
# shellcheck source=installer/wine.sh
. "$home/installer/wine.sh"

# The system drops the lock when its holder ends, however it ends. macOS has no flock command.
lock_checkout() {
    exec 9<"$home"
    take_lock
}

take_lock() {
    if have flock; then
        flock -n 9 || { say "Waiting for another build of this checkout." && flock 9; }
    else
        perl -e 'flock(STDIN, 2)' <&9
    fi
}

unlock_checkout() {
    exec 9<&-
}

# A JDK that apt did not install knows nothing of the authorities that this machine trusts, such as a studio's proxy.
point_maven_at_jdk() {
    export JAVA_HOME="$jdk"
    trusted=/etc/ssl/certs/java/cacerts
    if [ "${jdk#"$own_jdk"}" != "$jdk" ] && [ -r "$trusted" ]; then
        export MAVEN_OPTS="-Djavax.net.ssl.trustStore=$trusted ${MAVEN_OPTS-}"
    fi
}

# Comes before a build, so that a file saved during the build makes it stale.
take_digest() {
    moment=$(date -u +%Y-%m-%dT%H:%M:%SZ)
    digest=$(find_sources -type f ! -name '.*' ! -name '*~' -exec cksum {} + | LC_ALL=C sort | cksum)
}

# Cooks a copy of the sample's art, with both JVMs recording the classes that they use. Its cache then holds the engine's
# shaders for every project.
prepare_warm_start() {
    practice=$warm/project
    # drako's manifest puts its own folder on the class path, and a JVM archives nothing that comes after a folder.
    rm -rf "$warm" && mkdir -p "$practice" && echo 'Class-Path: ' >"$practice/manifest" &&
        "$jdk/bin/jar" --update --manifest "$practice/manifest" --file "$lib"/drako-*.jar &&
        cp -R sample-project/sandtable.toml sample-project/assets "$practice" &&
        (become_sandtable -Dsandtable.warmStart.record=true "-XX:AOTCacheOutput=$warm/cook.aot" \
            cook "$practice" --json) &&
        mv "$practice/.sandtable/cache" "$warm" && rm -rf "$practice"
}

# Opens a copy of the sample with no window, recording the classes that the editor uses. A JVM keeps the optimising
# compiler off methods that it did not optimise in training, until they are hot indeed; so training has it off.
# It does not lock the checkout, since a build must not wait for it; a build empties its folder, which stops it.
prepare_warm_editor() {
    find_jdk && [ -w "$warm" ] || return 0
    exec 9<"$warm"
    take_lock
    [ ! -e "$warm/edit.aot" ] || return 0
    practice=$warm/practice.$$
    trap 'rm -rf "$practice"' EXIT
    export XDG_CONFIG_HOME="$practice/settings"
    mkdir "$practice"
    (become_sandtable -XX:TieredStopAtLevel=1 '' new "$practice/sample")
    mkdir -p "$practice/sample/.sandtable" && cp -R "$warm/cache" "$practice/sample/.sandtable"
    (become_sandtable '-XX:TieredStopAtLevel=1 -Dglass.platform=Headless -Dprism.order=sw' \
        "-XX:AOTCacheOutput=$practice/edit.aot" "$practice/sample" --quit-when-shown)
    mv "$practice/edit.aot" "$warm"
}

# Standard input belongs to the command that has yet to start.
package() {
    take_digest
    rm -f "$stamp"
    mvn --batch-mode --no-transfer-progress -Dstyle.color=never "$@" package </dev/null 9<&- || return
    prepare_warm_start </dev/null >/dev/null 2>&1 9<&- || rm -rf "$warm"
    printf '%s\n%s\n' "$digest" "$jdk" >"$stamp"
    touch -d "$moment" "$stamp"
}

build() {
    lock_checkout
    take_digest
    if find_jdk && [ "$built_digest" = "$digest" ]; then
        # Only times have changed, as after a switch of branch and back.
        [ ! -w "$stamp" ] || touch -d "$moment" "$stamp"
        return
    fi
    [ -w "$home" ] || fail "Cannot build in $home, which is read-only. Copy it to a folder of your own."
    prepare_machine run
    point_maven_at_jdk
    say "Building Sandtable."
    package --quiet -Dmaven.test.skip=true >&2 || fail "The build failed; Maven's messages above say why."
}

check() {
    case $* in
    '') excluded=slow needs=test ;;
    --all) excluded='' needs=all ;;
    --pictures)
        take_pictures
        return
        ;;
    *) say "Usage: sandtable test [--all | --pictures]" && exit 64 ;;
    esac
    lock_checkout
    prepare_machine "$needs"
    [ "$needs" != all ] || { prepare_arm_java && prepare_windows_java; }
    prepare_actionlint
    prepare_servers
    point_maven_at_jdk
    shellcheck --external-sources sandtable installer/*.sh .ci/run
    actionlint .github/workflows/*.yml asset-cooker/src/main/resources/dev/sandtable/project/workflows/*.yml
    # Error Prone sees only what is compiled, hence `clean`. Tests start the launcher and the
    # packager, so they run in a second pass, when every jar is there and the lock is free.
    package -Plint -DskipTests clean spotless:check
    unlock_checkout
    # The editor's tests spend much of their time waiting for its window, so the others run beside them.
    # Unlike a background job, both ends of a pipe stop at Ctrl+C.
    mkdir -p target && rm -f target/tests.passed
    status=0
    { run_tests 200 --projects engine-runtime,asset-cooker >target/tests.log 2>&1 && : >target/tests.passed; } |
        run_tests 300 -Dsandtable.editorTestsOnly=true || status=$?
    [ -e target/tests.passed ] || status=1
    cat target/tests.log
    exit "$status"
}

take_pictures() {
    excluded=''
    lock_checkout
    prepare_machine test
    point_maven_at_jdk
    package --quiet -DskipTests
    unlock_checkout
    run_tests 300 -Dsandtable.editorTestsOnly=true -Dtest=ManualPicturesTest \
        -Dsurefire.failIfNoSpecifiedTests=false -Dsandtable.writeDocs=true
}

# The first argument is where the search for a free display starts, and the rest are Maven's.
run_tests() {
    display=$1
    shift
    # `compile` only tells Maven where each module's classes are.
    set -- mvn --batch-mode --no-transfer-progress -Dmaven.main.skip=true \
        "-DexcludedGroups=$excluded" "-Dsandtable.warmStart=$warm" "$@" compile surefire:test
    if is_linux; then
        unset WAYLAND_DISPLAY
        # Without -noreset the server restarts when its last client leaves, and refuses the next.
        set -- xvfb-run --server-num="$display" --auto-servernum --server-args='-screen 0 1920x1200x24 -noreset' "$@"
    fi
    "$@" </dev/null
}

case $home in *:*) fail "Java cannot load code from a path with a colon in it. Move or rename $home." ;; esac
cd "$home"
case ${1-} in
build) build ;;
installer) prepare_machine installer ;;
servers) prepare_servers ;;
test) shift && check "$@" ;;
warm) prepare_warm_editor </dev/null >/dev/null ;;
*) say "Usage: setup.sh build | installer | servers | test [--all | --pictures] | warm" && exit 64 ;;
esac
