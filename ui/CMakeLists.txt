add_executable(clew main.cpp)
target_link_libraries(clew PRIVATE clew_cli)
set_target_properties(clew PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
