# shellcheck shell=bash
# Sourced by the other scripts: what the project needs, and how to get it. apt runs unattended, and
# may remove nothing. No other package manager is run without a question to the user. It leaves the
# shell in the project's root. Messages go to standard error, so a piped game keeps its output
# clean. macOS runs it under Bash 3.2.

unset CDPATH # With it, cd prints its folder, and may go to another of that name.
cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit

# What building, playing and the Qt Test programs need.
debian_packages=(
    g++ cmake ninja-build qt6-base-dev qt6-tools-dev qt6-l10n-tools
    libqt6sql6-sqlite qt6-translations-l10n fontconfig fonts-noto-color-emoji
    libcanberra-dev qt6-wayland qt6-xdgdesktopportal-platformtheme
)
fedora_packages=(
    gcc-c++ cmake ninja-build qt6-qtbase-devel qt6-qttools-devel qt6-qttranslations libcanberra-devel
)
arch_packages=(gcc cmake ninja qt6-base qt6-tools qt6-translations libcanberra)
macos_packages=(cmake ninja qtbase qttools qttranslations)

# Debian's names for what tests/desktop/private-desktop needs, and for the pictures' fonts.
# shellcheck disable=SC2034 # Read by the scripts that source this one.
desktop_packages=(xvfb openbox wmctrl xdotool dbus-x11 libglib2.0-bin python3 python3-xlib)
# shellcheck disable=SC2034
picture_packages=(fonts-dejavu-core fonts-noto-cjk)

has() {
    command -v "$1" >/dev/null
}

as_root() {
    if ((EUID == 0)); then
        "$@"
    elif has sudo; then
        sudo "$@"
    else
        echo "[ERROR] There is no sudo here. Install the packages as root, then try again." >&2
        return 1
    fi
}

# Fails unless the Qt that is installed, or that apt would install, is new enough.
check_qt_on_offer() {
    local offered
    offered=$(LC_ALL=C apt-cache policy qt6-base-dev | sed -n 's/^ *Candidate: \([0-9]\)/\1/p')
    dpkg --compare-versions "${offered:-0}" ge 6.4 && return
    echo "[ERROR] The game needs Qt 6.4 or newer, and this system offers ${offered:-none}." \
        "Debian 12 and later have it." >&2
    return 1
}

# Fails if apt could install the given packages only by removing others.
check_nothing_goes() {
    local doomed
    doomed=$(LC_ALL=C apt-get --simulate install --no-install-recommends "$@" |
        sed -n 's/^Remv \([^ ]*\).*/\1/p' | xargs)
    [[ -z $doomed ]] && return
    echo "[ERROR] Installing would remove $doomed, so nothing was changed." \
        "Run this script in a container or a virtual machine instead." >&2
    return 1
}

# need_terminal COMMAND: fails if nobody can be asked, and leaves that command to the user.
# Questions go through /dev/tty, since the standard streams may be a game's or a log's.
need_terminal() {
    true 2>/dev/null </dev/tty && return
    echo "[ERROR] There is no terminal to ask at, so nothing was installed." \
        "Run this, then try again: $1" >&2
    return 1
}

# Runs a package manager that shows its own plan, and asks.
as_root_at_terminal() {
    local sudo='sudo '
    ((EUID != 0)) || sudo=
    need_terminal "$sudo$*" && as_root "$@" </dev/tty &>/dev/tty
}

# confirm QUESTION
confirm() {
    local answer
    read -r -p "$1 [y/N] " answer </dev/tty 2>/dev/tty && [[ $answer =~ ^[Yy]([Ee][Ss])?$ ]]
}

# For each system: which of the given packages it has, and how to add some.

debian_installed() {
    dpkg-query --show --showformat='${db:Status-Status} ${Package}\n' "$@" | sed -n 's/^installed //p'
}
debian_install() {
    as_root apt-get update -qq || true # One unreachable source need not stop the install.
    check_qt_on_offer && check_nothing_goes "$@" &&
        as_root env DEBIAN_FRONTEND=noninteractive \
            apt-get install -y -q --no-remove --no-install-recommends "$@"
}

# Here and on Arch, another package may provide the one named, as qt6-base-git does.
fedora_installed() {
    local package
    for package; do
        rpm -q --whatprovides "$package" >/dev/null && echo "$package"
    done
}
fedora_install() {
    as_root_at_terminal dnf install --setopt=assumeyes=0 --setopt=install_weak_deps=0 "$@"
}

arch_installed() {
    local package
    for package; do
        pacman -T "$package" >/dev/null && echo "$package"
    done
}
arch_install() {
    as_root_at_terminal pacman -S "$@" && return
    echo "If pacman cannot find or download a package, its database may be out of date." \
        "Upgrade the system first, as root: pacman -Syu" >&2
    return 1
}

# The formula qt has every module. An old one holds their files itself, and would conflict.
macos_installed() {
    brew list --formula -1 | awk '{ print } $0 == "qt" { print "qtbase\nqttools\nqttranslations" }'
}
macos_install() {
    local command=(env HOMEBREW_NO_INSTALL_CLEANUP=1 brew install "$@") # A clean-up removes things.
    need_terminal "${command[*]}" &&
        confirm "Homebrew will install $*, with what they need.
It may upgrade formulae that they need, and then others that depend on those. Go on?" &&
        "${command[@]}" </dev/tty &>/dev/tty
}

# install_missing SYSTEM PACKAGE...
install_missing() {
    local system=$1 installed package missing=()
    shift
    installed=$("${system}_installed" "$@" 2>/dev/null) || true
    for package; do
        grep -qxF "$package" <<<"$installed" || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Packages to install: ${missing[*]}" >&2
    "${system}_install" "${missing[@]}" </dev/null >&2 && return
    echo "[ERROR] These packages are needed, and were not installed: ${missing[*]}" >&2
    return 1
}

# Prints the given package unless some font has Hangul already.
hangul_font() {
    [[ -n $(fc-list :lang=ko 2>/dev/null) ]] || echo "$1"
}

# This driver names the game in the mixer, but would bring a sound server where there is none.
debian_sound_driver() {
    [[ -z $(debian_installed pulseaudio pipewire-pulse 2>/dev/null) ]] || echo libcanberra-pulse
}

# Installs what a build needs, and on Debian any further packages given.
# shellcheck disable=SC2046 # Those functions print one word or none.
set_up() {
    if has apt-get && has dpkg-query; then
        install_missing debian "${debian_packages[@]}" "$@" \
            $(hangul_font fonts-noto-cjk) $(debian_sound_driver)
        return
    fi
    (($# == 0)) || echo "This script also needs what Debian calls: $*" >&2
    if has dnf; then
        install_missing fedora "${fedora_packages[@]}" $(hangul_font google-noto-sans-cjk-fonts)
    elif has pacman; then
        install_missing arch "${arch_packages[@]}" $(hangul_font noto-fonts-cjk)
    elif [[ $OSTYPE == darwin* ]] && has brew; then
        install_missing macos "${macos_packages[@]}"
    fi
}

explain_needs() {
    cat >&2 <<'END'
[ERROR] The build could not be set up. It needs a C++20 compiler, CMake 3.22 or newer, Ninja,
Qt 6.4 or newer (Widgets, SQL with the SQLite driver, Test, the Linguist tools, translations)
and a Hangul font. For sound on Linux it needs libcanberra. On macOS, install Homebrew first.
END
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
