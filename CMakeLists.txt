cmake_minimum_required(VERSION 3.22)
project(Clew VERSION 1.0.0 DESCRIPTION "Generate mazes and watch them being solved" LANGUAGES CXX)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

find_package(GTest CONFIG QUIET)
option(BUILD_TESTING "Build the tests (by default, when GoogleTest is installed)" ${GTest_FOUND})
option(CLEW_BENCHMARKS "Build the benchmarks" OFF)
option(CLEW_FUZZERS "Build the fuzzers (needs clang)" OFF)
option(CLEW_WERROR "Treat compiler warnings as errors" OFF)
set(CLEW_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined or thread")

include(cmake/Compiler.cmake)
include(cmake/Libraries.cmake)

add_subdirectory(src)
add_subdirectory(ui)
include(cmake/Install.cmake)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
if(CLEW_FUZZERS)
    add_subdirectory(tests/fuzz)
endif()
