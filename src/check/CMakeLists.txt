clew_optimise_lightly()
clew_layer(check
    PUBLIC clew_algorithms clew_formats clew_trace nlohmann_json::nlohmann_json
    PRIVATE clew_platform LibArchive::LibArchive Qt6::Core Threads::Threads)

set(resources ${PROJECT_SOURCE_DIR}/resources)
qt_add_resources(clew_check starters PREFIX / BASE ${resources}
    FILES ${resources}/starters/Solver.java ${resources}/starters/solver.cpp
          ${resources}/starters/solver.py)
file(GLOB_RECURSE java CONFIGURE_DEPENDS ${resources}/java/*.java)
qt_add_resources(clew_check java PREFIX / BASE ${resources} FILES ${java})
