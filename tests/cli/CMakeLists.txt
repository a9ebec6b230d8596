clew_tests(cli
    SOURCES
        Clew.cpp
        MazeCommandsTest.cpp
    LINK
        Qt6::Core)
target_compile_definitions(cli_tests PRIVATE CLEW_PROGRAM="$<TARGET_FILE:clew>")
target_precompile_headers(cli_tests PRIVATE <gmock/gmock.h> <QtCore/QtCore>)
add_dependencies(cli_tests clew)
