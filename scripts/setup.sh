# shellcheck shell=bash
# Sourced by the other scripts: what the project needs, and how to get it. It leaves the shell in
# the project's root. Messages go to standard error, so a piped game keeps its output clean.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit

build_packages=(
    g++ cmake ninja-build qt6-base-dev qt6-tools-dev qt6-l10n-tools
    libqt6sql6-sqlite qt6-translations-l10n fontconfig fonts-noto-color-emoji
    libcanberra-dev qt6-wayland qt6-xdgdesktopportal-platformtheme
)
# What tests/desktop/private-desktop and the benchmarks need.
# shellcheck disable=SC2034 # Read by the scripts that source this one.
desktop_packages=(xvfb openbox wmctrl xdotool dbus-x11 libglib2.0-bin python3 libxtst-dev libxdamage-dev)

has_hangul_font() {
    [[ -n $(fc-list :lang=ko 2>/dev/null) ]]
}

has_sound_server() {
    command -v pulseaudio >/dev/null || command -v pipewire-pulse >/dev/null
}

as_root() {
    if ((EUID == 0)); then
        "$@"
    elif command -v sudo >/dev/null; then
        sudo "$@"
    else
        echo "[ERROR] There is no sudo here. Install those packages as root, then try again." >&2
        return 1
    fi
}

is_debian() {
    command -v dpkg-query >/dev/null && command -v apt-get >/dev/null
}

# Fails unless the Qt that is installed, or that apt would install, is new enough.
check_qt_on_offer() {
    local offered
    offered=$(LC_ALL=C apt-cache policy qt6-base-dev | sed -n 's/^ *Candidate: \([0-9]\)/\1/p')
    dpkg --compare-versions "${offered:-0}" ge 6.4 && return
    echo "[ERROR] The game needs Qt 6.4 or newer, and this system offers ${offered:-none}." \
        "Nothing was installed. Debian 12 and later have it." >&2
    return 1
}

# Fails if apt could install the given packages only by removing others.
check_nothing_goes() {
    local doomed
    doomed=$(LC_ALL=C apt-get --simulate install --no-install-recommends "$@" </dev/null |
        sed -n 's/^Remv \([^ ]*\).*/\1/p' | xargs)
    [[ -z $doomed ]] && return
    echo "[ERROR] Installing these packages would remove $doomed. Nothing was installed or" \
        "removed. Run this script in a container or a virtual machine instead. It needs: $*" >&2
    return 1
}

# Installs those of the given Debian packages that are missing.
install_missing() {
    local installed package missing=()
    installed=$(dpkg-query --show --showformat='${db:Status-Status} ${Package}\n' "$@" 2>/dev/null) || true
    for package; do
        [[ $installed$'\n' =~ (^|$'\n')"installed $package"$'\n' ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    # One unreachable source fails the update, and need not stop the install.
    as_root apt-get update -qq </dev/null >&2 || true
    check_qt_on_offer && check_nothing_goes "${missing[@]}" || return
    echo "Installing the missing packages: ${missing[*]}" >&2
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -q --no-remove --no-install-recommends "${missing[@]}" </dev/null >&2
}

explain_needs() {
    cat >&2 <<'END'
[ERROR] The build could not be set up. It needs a C++20 compiler, CMake 3.22 or newer, Ninja,
Qt 6.4 or newer (Widgets, SQL with the SQLite driver, Test, the Linguist tools, translations)
and a Hangul font. For sound on Linux it needs libcanberra.
Only Debian's packages are installed automatically; elsewhere, try:
  Fedora  gcc-c++ cmake ninja-build qt6-qtbase-devel qt6-qttools-devel qt6-qttranslations
          google-noto-sans-cjk-fonts libcanberra-devel
  Arch    gcc cmake ninja qt6-base qt6-tools qt6-translations noto-fonts-cjk libcanberra
  macOS   cmake ninja qt (Homebrew)
END
}

# Installs what a build needs, and any further Debian packages given.
set_up() {
    is_debian || return 0
    has_hangul_font || set -- "$@" fonts-noto-cjk
    # This driver names the game in the mixer, but would install a sound server where there is none.
    ! has_sound_server || set -- "$@" libcanberra-pulse
    install_missing "${build_packages[@]}" "$@"
}

# configure PRESET: does nothing if it has been done.
configure() {
    [[ -f build/$1/build.ninja ]] && return
    cmake --preset "$1" >&2 || { explain_needs; return 1; }
}

# build PRESET [TARGET]
build() {
    configure "$1"
    cmake --build --preset "$1" ${2:+--target "$2"} >&2
}
