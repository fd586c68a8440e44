# shellcheck shell=sh
# Fetches the Windows JDK on which a slow test runs a game under Wine. Needs machine.sh. It installs nothing in the system.

# conda-forge has no Java 25 for Windows. Unpacks beside the target and renames, as download_jdk does.
download_windows_java() (
    conda=$(conda_tool) || exit
    say "Sandtable will download conda-forge's Java 24 for Windows into $1."
    agreed && mkdir -p "${1%/*}" && scratch=$(mktemp -d "$1.XXXXXX") || exit
    trap 'rm -rf "$scratch"' EXIT
    "$conda" create --yes --quiet --prefix "$scratch/root" --platform win-64 --no-deps \
        --override-channels --channel conda-forge openjdk=24 </dev/null >&2 &&
        mv "$scratch/root/Library/lib/jvm" "$1"
)

# Without it the other tests still run, and those that need it fail.
prepare_windows_java() {
    [ -z "${SANDTABLE_WINDOWS_JDK-}" ] || return 0
    export SANDTABLE_WINDOWS_JDK="${own_jdk:?}-windows"
    [ -d "$SANDTABLE_WINDOWS_JDK" ] || download_windows_java "$SANDTABLE_WINDOWS_JDK" ||
        say "There is no Windows JDK, so its tests will fail. Install micromamba, or unpack a JDK 24 or 25 for Windows and set SANDTABLE_WINDOWS_JDK to its folder."
}
