add_library(clew_test_support STATIC Drawn.cpp)
target_include_directories(clew_test_support PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(clew_test_support PUBLIC clew_maze GTest::gmock)
