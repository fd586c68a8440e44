# shellcheck shell=sh
# Finds what this machine lacks and installs it. Needs common.sh. Writes only to standard error.

apt_jdk=openjdk-25-jdk-headless

say() { printf '%s\n' "$*" >&2; }
fail() { say "$*" && exit 1; }
have() { command -v "$1" >/dev/null; }
is_linux() { [ "$(uname -s)" = Linux ]; }

any_exists() {
    for file; do
        if [ -e "$file" ]; then return 0; fi
    done
    return 1
}

have_library() {
    PATH=$PATH:/sbin:/usr/sbin ldconfig -p 2>/dev/null | grep -qF "$1 "
}

missing_for_installers() {
    is_linux || return 0
    have dpkg-deb || echo dpkg
    have fakeroot || echo fakeroot
    have xvfb-run || echo xvfb
    have xauth || echo xauth
    any_exists /usr/share/vulkan/icd.d/lvp_icd*.json || echo mesa-vulkan-drivers
}

# Prints Debian's names for what is absent. $1 is `run`, `installer`, `test`, or `all` for the slow tests too.
missing_packages() {
    case $1 in installer | all) missing_for_installers ;; esac
    [ "$1" != installer ] || set -- run
    have mvn || echo maven
    [ "$1" = run ] || have shellcheck || echo shellcheck
    [ "$1" = run ] || have git || echo git
    is_linux || return 0
    have_library libgtk-3.so.0 || echo libgtk-3-0
    have_library libXtst.so.6 || echo libxtst6
    have_library libGL.so.1 || echo libgl1
    have_library libvulkan.so.1 || echo libvulkan1
    any_exists /usr/share/fonts/*/* || echo fonts-dejavu-core
    if [ "$1" = run ]; then
        any_exists /usr/share/vulkan/icd.d/*.json /etc/vulkan/icd.d/*.json || echo mesa-vulkan-drivers
    else
        # Under Xvfb only the software driver can present to a window.
        any_exists /usr/share/vulkan/icd.d/lvp_icd*.json || echo mesa-vulkan-drivers
        any_exists /usr/share/vulkan/explicit_layer.d/*khronos_validation.json || echo vulkan-validationlayers
        have xvfb-run || echo xvfb
        have xauth || echo xauth
        have xdotool || echo xdotool
        have curl || echo curl
        have desktop-file-validate || echo desktop-file-utils
        have gio || echo libglib2.0-bin
    fi
    # Debian's Blender needs NumPy to export glTF, but only recommends it.
    [ "$1" != all ] || [ -n "${SANDTABLE_BLENDER-}" ] || have blender || echo blender python3-numpy
    [ "$1" != all ] || have qemu-aarch64-static || echo qemu-user-static
    [ "$1" != all ] || have wine || echo wine wine64
    [ "$1" != all ] || have ip || [ -x /sbin/ip ] || echo iproute2
    [ "$1" != all ] || have nft || [ -x /usr/sbin/nft ] || echo nftables
}

has_terminal() { [ -t 0 ] && [ -t 2 ]; }

agreed() {
    has_terminal || return 0
    printf 'Go ahead? [Y/n] ' >&2
    read -r answer || return 1
    case $answer in '' | [Yy]*) return 0 ;; *) return 1 ;; esac
}

is_root() { [ "$(id -u)" = 0 ]; }

can_use_apt() {
    have apt-get || return 1
    is_root || { have sudo && { has_terminal || sudo -n true 2>/dev/null; }; }
}

# The lock timeout outlasts the unattended upgrade that a new machine runs when it first starts.
apt_get() {
    set -- env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=300 "$@"
    is_root || set -- sudo "$@"
    "$@" </dev/null >&2
}

apt_offers_jdk() {
    have apt-cache && LC_ALL=C apt-cache policy "$apt_jdk" 2>/dev/null | grep -q 'Candidate: [0-9]'
}

conda_tool() {
    command -v micromamba || command -v mamba || command -v conda
}

sha256() {
    if have sha256sum; then sha256sum; else shasum -a 256; fi
}

# Takes a file of pins, the folder to fill, and how many leading folders to drop from the archive's names.
# A download that is no archive is one program, which takes the name of its file of pins.
# Unpacks beside the target and renames, so that a download cut short leaves no half of a program.
download_pinned() (
    system="$(uname -s)-$(uname -m)"
    pin=$(grep "^$system " "${home:?}/$1") || fail "$1 has no download for $system."
    have curl || fail "Downloading what $1 names needs curl."
    url=${pin##* } pin=${pin#* }
    mkdir -p "$2" && scratch=$(mktemp -d "$2.XXXXXX") || exit
    trap 'rm -rf "$scratch"' EXIT
    say "Downloading $url"
    curl --fail --location --silent --show-error --connect-timeout 30 --output "$scratch/download" "$url" || exit
    [ "$(sha256 <"$scratch/download")" = "${pin%% *}  -" ] ||
        fail "The download does not have the SHA-256 in $1, so it was discarded."
    mkdir "$scratch/got" && case $url in
    *.tar.gz) tar -xzf "$scratch/download" -C "$scratch/got" --strip-components="$3" --no-same-owner ;;
    *) install -m 755 "$scratch/download" "$scratch/got/$(basename "$1" .txt)" ;;
    esac && rm -rf "$2" && mv "$scratch/got" "$2"
)

download_jdk() { download_pinned installer/temurin.txt "${own_jdk:?}" 1; }

# Takes the folder to fill, and packages.
conda_install() { conda=$(conda_tool) && install_with "$conda" "$@"; }

install_with() {
    conda=$1 prefix=$2
    shift 2
    rm -rf "$prefix"
    "$conda" create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@" </dev/null >&2
}

install_own_jdk() { conda_install "$own_jdk" openjdk=25 || download_jdk; }

# Puts actionlint, which Debian lacks, on PATH.
prepare_actionlint() {
    own_actionlint=${own_jdk%/*}/actionlint
    PATH=$PATH:$own_actionlint/bin
    if have actionlint; then return 0; fi
    say "Sandtable will install actionlint (about 2 MB) into $own_actionlint."
    if agreed; then
        conda_install "$own_actionlint" actionlint ||
            download_pinned installer/actionlint.txt "$own_actionlint/bin" 0 || true
    fi
    have actionlint || fail "actionlint is missing. Put it on PATH, or install micromamba and try again."
}

# Like conda_install, for a machine with no such tool. Neither micromamba nor its cache is kept.
borrowed_conda_install() (
    borrowed=$1.micromamba
    trap 'rm -rf "$borrowed"' EXIT
    download_pinned installer/micromamba.txt "$borrowed" 0 || exit
    export MAMBA_ROOT_PREFIX="$borrowed/root"
    install_with "$borrowed/micromamba" "$@"
)

# Puts SeaweedFS and Temporal's server, which Debian lacks, on PATH.
prepare_servers() {
    own_servers=${own_jdk%/*}/servers
    PATH=$PATH:$own_servers/bin
    if have weed && have temporal; then return 0; fi
    say "Sandtable will install SeaweedFS and Temporal's server (800 MB on disk) into $own_servers."
    installer=conda_install
    conda_tool >/dev/null || installer=borrowed_conda_install
    if agreed; then "$installer" "$own_servers" seaweedfs=4.18 temporalio-cli=1.7 || true; fi
    { have weed && have temporal; } || fail "weed or temporal is missing. Put them on PATH, or install micromamba and try again."
}

announce() {
    say "Sandtable will install what this machine lacks:"
    if [ -n "$packages" ] && $use_apt; then say "  with apt: $packages"; fi
    $needs_jdk || return 0
    if conda=$(conda_tool); then
        origin="conda-forge's openjdk, with ${conda##*/}, into $own_jdk"
    else
        origin="Eclipse Temurin (a download of about 140 MB) into $own_jdk"
    fi
    if $use_apt; then origin="apt's $apt_jdk if it has one, else $origin"; fi
    say "  JDK 25: $origin"
}

install_missing() {
    if $use_apt; then
        # One dead third-party source fails the update, though the lists that matter have arrived.
        apt_get update || true
        if $needs_jdk && apt_offers_jdk; then
            packages="$packages $apt_jdk"
        elif $needs_jdk && ! conda_tool >/dev/null && ! have curl; then
            packages="$packages curl ca-certificates"
        fi
        # shellcheck disable=SC2086
        [ -z "$packages" ] || apt_get install --yes --no-install-recommends $packages || true
    fi
    find_jdk || install_own_jdk || true
}

explain_what_is_left() {
    if ! find_jdk; then
        if apt_offers_jdk; then
            packages="${packages:+$packages }$apt_jdk"
        else
            say "JDK 25 is missing. Install it from https://adoptium.net and set JAVA_HOME to its folder."
            if is_linux && ! have curl; then
                say "Or install curl, as below, and Sandtable will download it on its next start."
                packages="${packages:+$packages }curl ca-certificates"
            fi
        fi
    fi
    [ -n "$packages" ] || return 0
    if have apt-get; then
        sudo='sudo '
        if is_root; then sudo=''; fi
        say "To install what is missing, run:"
        say "  ${sudo}apt-get update && ${sudo}apt-get install --no-install-recommends $packages"
    else
        say "Install your system's equivalents of these Debian packages: $packages"
    fi
}

# Sets `jdk`. A run goes on without the desktop libraries, since most commands need none.
prepare_machine() {
    packages=$(missing_packages "$1" | xargs)
    needs_jdk=false use_apt=false
    find_jdk || needs_jdk=true
    [ -n "$packages" ] || $needs_jdk || return 0
    if can_use_apt; then use_apt=true; fi
    if $use_apt || { $needs_jdk && is_linux; }; then
        announce
        if agreed; then install_missing; fi
    fi
    packages=$(missing_packages "$1" | xargs)
    explain_what_is_left
    find_jdk && have mvn && { [ "$1" = run ] || [ -z "$packages" ]; } || exit 1
}
