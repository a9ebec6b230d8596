clew_tests(cli
    SOURCES
        CheckClassTest.cpp
        CheckPrintoutTest.cpp
        CheckSolverTest.cpp
        Clew.cpp
        ExportCommandsTest.cpp
        FormatsCommandTest.cpp
        MazeCommandsTest.cpp
    LINK
        Qt6::Core)
target_compile_definitions(cli_tests PRIVATE CLEW_PROGRAM="$<TARGET_FILE:clew>"
                                             $<$<BOOL:${CGIF_FOUND}>:CLEW_HAS_GIF>)
if(CLEW_SANITIZE)
    target_compile_definitions(cli_tests PRIVATE CLEW_SANITIZED)
endif()
target_precompile_headers(cli_tests PRIVATE <gmock/gmock.h> <QtCore/QtCore>)
target_compile_definitions(cli_tests PRIVATE CLEW_TEST_SOLVERS="${CMAKE_CURRENT_SOURCE_DIR}/solvers")
add_dependencies(cli_tests clew)
if(UNIX AND NOT APPLE)
    target_sources(cli_tests PRIVATE InstallTest.cpp)
    target_compile_definitions(cli_tests PRIVATE CLEW_CMAKE="${CMAKE_COMMAND}"
                                                 CLEW_BUILD_FOLDER="${PROJECT_BINARY_DIR}")
endif()
