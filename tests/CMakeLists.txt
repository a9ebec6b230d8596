clew_require(GTest_FOUND "GoogleTest (or pass -DBUILD_TESTING=OFF)" "libgtest-dev libgmock-dev")
include(GoogleTest)

# The code under test is optimised; the tests themselves compile three times faster without.
if(NOT MSVC)
    add_compile_options(-O0)
endif()

add_subdirectory(support)

# One test program, <name>_tests, of the folder's sources and any other SOURCES. Its tests carry the
# ctest label <name>. It has GoogleTest's main() unless it brings its own. Each test is a process,
# except that those which match the filter TOGETHER share one.
function(clew_tests name)
    cmake_parse_arguments(PARSE_ARGV 1 suite "" "TOGETHER" "SOURCES;LINK")
    clew_sources(sources)
    add_executable(${name}_tests ${sources} ${suite_SOURCES})
    target_link_libraries(${name}_tests PRIVATE ${suite_LINK} clew_test_support GTest::gmock_main)
    # With glibc 2.36, the leak checker can misread a plug-in's thread-local storage and crash.
    set(properties LABELS ${name} TIMEOUT 600 ENVIRONMENT ASAN_OPTIONS=intercept_tls_get_addr=0)
    gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                         TEST_FILTER "*-${suite_TOGETHER}" NO_PRETTY_VALUES PROPERTIES ${properties})
    if(suite_TOGETHER)
        add_test(NAME ${suite_TOGETHER} COMMAND ${name}_tests --gtest_filter=${suite_TOGETHER})
        set_tests_properties(${suite_TOGETHER} PROPERTIES ${properties})
    endif()
endfunction()

add_subdirectory(maze)
add_subdirectory(text)
add_subdirectory(trace)
add_subdirectory(algorithms)
add_subdirectory(formats)
add_subdirectory(check)
add_subdirectory(render)
add_subdirectory(export)
add_subdirectory(cli)
add_subdirectory(ui)
