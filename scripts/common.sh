# shellcheck shell=bash disable=SC2034
# What the scripts share: installing packages, and building. Everything here prints to standard
# error and leaves standard input alone, because scripts/run may stand in a pipe.

root=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.." && pwd)
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}

program_packages=(g++ cmake ninja-build pkgconf qt6-base-dev qt6-svg-dev qt6-qpa-plugins libgl-dev
    libcli11-dev libfmt-dev nlohmann-json3-dev libpng-dev libarchive-dev libcgif-dev
    libtomlplusplus-dev fonts-dejavu-core)
test_packages=(libgtest-dev libgmock-dev)
# The tests run solvers in these languages. Any Python and any JDK will do.
command -v python3 >/dev/null || test_packages+=(python3)
command -v javac >/dev/null || test_packages+=(default-jdk-headless)
lint_packages=(clang-19 clang-format-19 clang-tidy-19 shellcheck flake8 mypy libbenchmark-dev
    libboost-graph-dev)

say() {
    printf '%s\n' "$@" >&2
}

fail() {
    say "$@"
    exit 2
}

has_apt() {
    command -v apt-get >/dev/null && command -v dpkg-query >/dev/null
}

list_needs() {
    say "Packages are installed for you only on Debian and Ubuntu. Clew needs:" \
        "  a C++20 compiler, CMake 3.22, Qt 6.4 with Qt SVG, CLI11, fmt, nlohmann/json," \
        "  toml++, libpng and libarchive" \
        "  for GIF export: cgif and pkg-config" \
        "  for the tests: GoogleTest, Python 3 and a JDK" \
        "docs/install.md has the details."
}

# install_missing PACKAGE...
install_missing() {
    has_apt || return 0
    local package missing=() as_root=()
    for package in "$@"; do
        if [[ $(dpkg-query -W -f '${db:Status-Status} ' "$package" 2>/dev/null) != installed* ]]; then
            missing+=("$package")
        fi
    done
    [ ${#missing[@]} -gt 0 ] || return 0

    if [ "$(id -u)" -ne 0 ]; then
        command -v sudo >/dev/null || fail "Some packages are missing, and there is no sudo. As root, run:" \
            "  apt-get update && apt-get install ${missing[*]}"
        as_root=(sudo)
    fi
    say "Installing the missing packages${as_root[*]:+ with sudo}: ${missing[*]}"
    # One unreachable source fails the update, though the packages may all come from the others.
    "${as_root[@]}" apt-get update -qq </dev/null >&2 || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends \
        -o DPkg::Lock::Timeout=120 "${missing[@]}" </dev/null >&2 ||
        fail "The packages could not be installed. They are all in Debian 12 and Ubuntu 24.04, and" \
            "later releases; for other systems, see docs/install.md."
}

is_configured() {
    [ -f "$root/$1/build.ninja" ] || [ -f "$root/$1/Makefile" ]
}

# configure FOLDER [CMAKE_ARGUMENT...]. A folder that CMake already knows keeps its settings.
configure() {
    local folder=$root/$1 first=()
    if [ ! -f "$folder/CMakeCache.txt" ]; then
        # Compiling several files as one reads Qt's headers far fewer times.
        first=(-DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=24)
        command -v ninja >/dev/null && first+=(-G Ninja)
    fi
    has_apt || is_configured "$1" || list_needs
    command -v cmake >/dev/null || fail "CMake was not found."
    cmake -S "$root" -B "$folder" --log-level=NOTICE ${first[@]+"${first[@]}"} "${@:2}" \
        </dev/null >&2 || exit 2
}

# build FOLDER [TARGET...]
build() {
    local targets=("${@:2}")
    cmake --build "$root/$1" --parallel "$jobs" --target "${targets[@]:-all}" </dev/null >&2
}

# run_tests FOLDER [CTEST_ARGUMENT...]
run_tests() {
    ctest --test-dir "$root/$1" --parallel "$jobs" --output-on-failure --no-tests=error "${@:2}"
}
