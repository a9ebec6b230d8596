clew_optimise_lightly()
clew_layer(check
    PUBLIC clew_algorithms clew_formats clew_trace nlohmann_json::nlohmann_json
    PRIVATE clew_export clew_platform LibArchive::LibArchive Qt6::Core Threads::Threads)

set(resources ${PROJECT_SOURCE_DIR}/resources)
qt_add_resources(clew_check starters PREFIX / BASE ${resources}
    FILES ${resources}/starters/Solver.java ${resources}/starters/solver.cpp
          ${resources}/starters/solver.py)
file(GLOB_RECURSE java CONFIGURE_DEPENDS ${resources}/java/*.java)
qt_add_resources(clew_check java PREFIX / BASE ${resources} FILES ${java})
file(GLOB_RECURSE python CONFIGURE_DEPENDS ${resources}/python/*.py)
qt_add_resources(clew_check python PREFIX / BASE ${resources} FILES ${python})
file(GLOB assignments CONFIGURE_DEPENDS ${resources}/assignments/*.toml)
qt_add_resources(clew_check assignments PREFIX / BASE ${resources} FILES ${assignments})

target_include_directories(clew_check SYSTEM PRIVATE ${CLEW_TOML_INCLUDE_DIR})
# It sets macros for toml++.
set_source_files_properties(assignment/Assignment.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
