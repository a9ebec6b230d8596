set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)

if(MSVC)
    add_compile_options(/W3 /utf-8 /permissive- $<$<BOOL:${CLEW_WERROR}>:/WX>)
else()
    # Designated initialisers leave out the members that keep their defaults.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                        $<$<BOOL:${CLEW_WERROR}>:-Werror>)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # g++ 12 reports overlaps that do not exist inside std::string's operator+.
    add_compile_options(-Wno-restrict)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 16)
    # g++ 16 reports indexes that cannot occur inside std::sort and QByteArray.
    add_compile_options(-Wno-array-bounds)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    # std::stable_sort in g++ 12's library calls a function that the same library deprecates.
    add_compile_options(-Wno-error=deprecated-declarations)
endif()

if(MINGW)
    add_compile_options(-Wa,-mbig-obj) # Many files compiled as one have too many sections.
endif()

if(CLEW_SANITIZE)
    add_compile_options(-fsanitize=${CLEW_SANITIZE} -fno-sanitize-recover=all
                        -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${CLEW_SANITIZE})
endif()

if(CLEW_FUZZERS)
    add_compile_options(-fsanitize=fuzzer-no-link)
    add_link_options(-fsanitize=fuzzer-no-link)
endif()

add_compile_definitions(QT_NO_FOREACH QT_NO_NARROWING_CONVERSIONS_IN_CONNECT
                        QT_NO_URL_CAST_FROM_STRING QT_DISABLE_DEPRECATED_BEFORE=0x060400)

# For a folder that leaves the long loops to the layers below it, and so may compile much faster.
macro(clew_optimise_lightly)
    if(NOT MSVC)
        add_compile_options($<$<CONFIG:Release>:-O1>)
    endif()
endmacro()

# The sources in the current folder and below it.
function(clew_sources result)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
    set(${result} ${sources} PARENT_SCOPE)
endfunction()

# One layer of the program: a static library of its folder's sources, included as "layer/File.h".
# scripts/check-layout has the order of the layers.
function(clew_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "PUBLIC;PRIVATE")
    clew_sources(sources)
    add_library(clew_${name} STATIC ${sources})
    target_include_directories(clew_${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
    target_link_libraries(clew_${name} PUBLIC ${layer_PUBLIC} PRIVATE ${layer_PRIVATE})
endfunction()
