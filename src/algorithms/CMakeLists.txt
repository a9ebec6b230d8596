clew_layer(algorithms PUBLIC clew_formats clew_trace)

file(GLOB algorithms CONFIGURE_DEPENDS generators/*.cpp solvers/*.cpp)
# Every algorithm has a Line and an explain() of its own, so they cannot share a source file.
set_source_files_properties(${algorithms} Finishing.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # g++ would pack a coroutine's variables into vector registers just to store them, and would
    # make the usual way through a step jump over the rare ones.
    set_source_files_properties(${algorithms} PROPERTIES
                                COMPILE_OPTIONS "-fno-tree-slp-vectorize;-ftracer")
endif()
