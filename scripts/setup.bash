# shellcheck shell=bash
# What building, testing and CI need, and how to get it. Other scripts source this file.

# Each row has a group, a command or a header, and its package on Debian, Fedora and Homebrew.
# Where Debian has two names, the first that exists is used. Homebrew builds util-linux's `script`
# for Linux only, and macOS's own takes other options.
needs() {
    cat <<'TABLE'
build  c++                 g++                   gcc-c++            gcc
build  make                make                  make               make
build  cmake               cmake                 cmake              cmake
build  CLI/CLI.hpp         libcli11-dev          cli11-devel        cli11
build  fmt/format.h        libfmt-dev            fmt-devel          fmt
build  nlohmann/json.hpp   nlohmann-json3-dev    json-devel         nlohmann-json
test   catch2/             libcatch2-dev,catch2  catch-devel        catch2
test   script              bsdutils              util-linux-script  -
test   strace              strace                strace             -
ci     git                 git                   -                  -
ci     ccache              ccache                -                  -
ci     python3             python3               -                  -
ci     dot                 graphviz              -                  -
ci     xmllint             libxml2-utils         -                  -
ci     shellcheck          shellcheck            -                  -
ci     clang++-19          clang-19              -                  -
ci     clang-format-19     clang-format-19       -                  -
ci     clang-tidy-19       clang-tidy-19         -                  -
ci     c++/v1/vector       libc++-19-dev         -                  -
ci     c++/v1/cxxabi.h     libc++abi-19-dev      -                  -
TABLE
}

is_present() {
    local prefix prefixes compiler=${CXX:-c++} # It may have options, or follow a launcher.
    case $1 in
    c++) command -v "$compiler" >/dev/null || command -v "${compiler%% *}" >/dev/null ;;
    */*)
        # CMake also looks beside each folder on the path.
        IFS=: read -ra prefixes <<<"${CMAKE_PREFIX_PATH:-}:${PATH//\/bin/}:/usr:/usr/local:/usr/lib/llvm-19"
        for prefix in "${prefixes[@]}"; do
            [[ -e $prefix/include/$1 ]] && return
        done
        return 1
        ;;
    *) command -v "$1" >/dev/null ;;
    esac
}

# The rows of the table, in the groups named, whose need is not met.
missing_needs() {
    local group need packages
    needs | while read -r group need packages; do
        if [[ " $* " == *" $group "* ]] && ! is_present "$need"; then
            echo "$need $packages"
        fi
    done
}

# Each argument is a package, or two names for one.
install_with_apt() {
    local as_root=() packages=() names
    command -v apt-get >/dev/null || return
    if ((EUID != 0)); then
        command -v sudo >/dev/null || return
        as_root=(sudo)
    fi
    echo "About to install with ${as_root[*]:+sudo }apt-get: ${*//,/ or }"
    ${as_root[@]+"${as_root[@]}"} apt-get update -qq || echo "Going on with the package lists at hand."
    for names; do
        if [[ $(apt-cache show "${names%,*}" 2>/dev/null) ]]; then
            packages+=("${names%,*}")
        else
            packages+=("${names#*,}")
        fi
    done
    ${as_root[@]+"${as_root[@]}"} env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${packages[@]}" >/dev/null
}

# install_needs GROUP...: installs what is missing, or lists it and exits 2.
install_needs() {
    local missing need debian fedora homebrew packages=()
    missing=$(missing_needs "$@")
    [[ $missing ]] || return 0
    while read -r _ debian _; do
        packages+=("$debian")
    done <<<"$missing"
    install_with_apt "${packages[@]}" && return

    echo "These are missing, and could not be installed with apt-get:"
    while read -r need debian fedora homebrew; do
        printf '  %-19s %-25s %-20s %s\n' "$need" "${debian//[,_]/ or }" "${fedora//_/ }" "${homebrew//_/ }"
    done <<<"needed Debian Fedora_(not_tried) Homebrew_(not_tried)"$'\n'"$missing"
    exit 2
} </dev/null >&2

require_writable() {
    if ! mkdir -p "$1" || [[ ! -w $1 ]]; then
        echo "Cannot build: $PWD/$1 cannot be written." >&2
        exit 2
    fi
}

# configure FOLDER CMAKE_ARGUMENT...: runs CMake for that build folder.
#
# CMake's files there hold the checkout's path and the compiler, and it ignores CXX once they exist.
# So they are dropped after a move, when CXX names another compiler, and when configuring fails.
configure() {
    local folder=$1 made_in
    made_in=$(sed -n 's/^CMAKE_CACHEFILE_DIR:INTERNAL=//p' "$folder/CMakeCache.txt" 2>/dev/null) || true
    if [[ ! $made_in -ef $folder ]] || is_new_compiler "$folder"; then
        rm -rf "$folder"/{CMakeCache.txt,CMakeFiles,tests/CMakeFiles}
        echo "${CXX:-}" >"$folder/cxx.txt"
    fi
    cmake "${@:2}" || { rm -f "$folder/CMakeCache.txt" && false; }
}

# Whether CXX is set, and not to what the build folder was configured with.
is_new_compiler() {
    [[ ${CXX:-} && $CXX != "$(cat "$1/cxx.txt" 2>/dev/null)" ]]
}

cores() { getconf _NPROCESSORS_ONLN; }
