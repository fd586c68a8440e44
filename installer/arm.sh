# shellcheck shell=sh
# Fetches the ARM JVM on which a slow test verifies replays under qemu. Needs machine.sh. It installs nothing in the system.

arm_packages='openjdk-25-jre-headless libc6 libstdc++6 libgcc-s1 zlib1g'

debian_mirror() {
    # shellcheck disable=SC2016 # apt fills this in.
    apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' 2>/dev/null | head -n 1 | grep .
}

arm_apt_get() {
    apt-get -q -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o "APT::Sandbox::User=$(id -un)" \
        -o "Dir::Etc::SourceList=$scratch/sources.list" -o "Dir::Etc::SourceParts=$scratch/none" \
        -o "Dir::State::Lists=$scratch/lists" -o "Dir::State::Status=$scratch/status" -o "Dir::Cache=$scratch" \
        "$@" </dev/null >&2
}

# Debian 13 is the first with Java 25. Unpacks beside the target and renames, as download_jdk does.
download_arm_java() (
    mirror=$(debian_mirror) || { can_use_apt && apt_get update && mirror=$(debian_mirror); } ||
        fail "apt knows no Debian mirror on this machine."
    say "Sandtable will download Debian 13's Java for ARM (about 60 MB) into $1."
    agreed && mkdir -p "${1%/*}" && scratch=$(mktemp -d "$1.XXXXXX") || exit
    trap 'rm -rf "$scratch"' EXIT
    cd "$scratch" && mkdir -p lists/partial none root && : >status || exit
    echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror trixie main" >sources.list
    # shellcheck disable=SC2086
    arm_apt_get update && arm_apt_get download $arm_packages || exit
    for package in ./*.deb; do
        dpkg-deb --extract "$package" root || exit
    done
    # qemu looks for a path under the root, but follows an absolute link out of it.
    find root -type l -lname '/*' -exec sh -c 'ln -sfnr "root$(readlink "$1")" "$1"' sh {} \; &&
        ln -s usr/lib root/lib && mv root "$1"
)

# Without it the other tests still run, and the one that needs it fails.
prepare_arm_java() {
    [ -z "${SANDTABLE_ARM_ROOT-}" ] || return 0
    export SANDTABLE_ARM_ROOT="${own_jdk:?}-arm64"
    [ -d "$SANDTABLE_ARM_ROOT" ] || download_arm_java "$SANDTABLE_ARM_ROOT" ||
        say "There is no ARM JVM, so its test will fail. Unpack Debian 13's arm64 packages $arm_packages into a folder, and set SANDTABLE_ARM_ROOT to it."
}
