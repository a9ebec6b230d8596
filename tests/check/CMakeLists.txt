clew_tests(check LINK clew_check clew_algorithms clew_platform Qt6::Core TOGETHER *LabTest.*)
target_compile_definitions(check_tests PRIVATE CLEW_TEST_LABS="${CMAKE_CURRENT_SOURCE_DIR}/lab/labs")
target_compile_definitions(check_tests PRIVATE
    CLEW_TEST_PROGRAMS="${CMAKE_CURRENT_SOURCE_DIR}/assignment/programs"
    CLEW_TEST_GRADESCOPE="${PROJECT_SOURCE_DIR}/packaging/gradescope")
