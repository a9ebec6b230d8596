# The build downloads nothing: a missing library stops it with the command that installs it.
function(clew_require found what packages)
    if(NOT ${found})
        message(FATAL_ERROR "${what} was not found. On Debian or Ubuntu, install it with:\n"
                            "  sudo apt-get install ${packages}")
    endif()
endfunction()

find_package(Qt6 6.4 QUIET COMPONENTS Core Gui Widgets PrintSupport)
clew_require(Qt6Widgets_FOUND "Qt 6.4 or later" "qt6-base-dev libgl-dev")
find_package(Qt6 6.4 QUIET COMPONENTS Svg)
clew_require(Qt6Svg_FOUND "Qt SVG" qt6-svg-dev)
find_package(CLI11 CONFIG QUIET)
clew_require(CLI11_FOUND CLI11 libcli11-dev)
find_package(fmt CONFIG QUIET)
clew_require(fmt_FOUND fmt libfmt-dev)
if(fmt_VERSION VERSION_GREATER_EQUAL 12)
    # Its fmt/core.h has fmt::format only on request; in older ones it is the quicker header.
    add_compile_definitions(FMT_DEPRECATED_HEAVY_CORE)
endif()
find_package(nlohmann_json 3.10 CONFIG QUIET)
clew_require(nlohmann_json_FOUND "nlohmann/json" nlohmann-json3-dev)
find_package(PNG QUIET)
clew_require(PNG_FOUND libpng libpng-dev)
find_package(LibArchive 3.4 QUIET)
clew_require(LibArchive_FOUND libarchive libarchive-dev)
# Only its headers are used, so that no package has to carry its library.
find_path(CLEW_TOML_INCLUDE_DIR toml++/toml.h)
clew_require(CLEW_TOML_INCLUDE_DIR toml++ libtomlplusplus-dev)
find_package(Threads REQUIRED)

find_package(PkgConfig QUIET)
if(PKG_CONFIG_FOUND)
    pkg_check_modules(CGIF QUIET IMPORTED_TARGET cgif)
endif()
if(NOT CGIF_FOUND)
    message(STATUS "cgif was not found, so GIF export is left out "
                   "(sudo apt-get install libcgif-dev pkgconf)")
endif()
