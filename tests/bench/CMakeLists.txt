find_package(benchmark CONFIG QUIET)
clew_require(benchmark_FOUND "Google Benchmark" libbenchmark-dev)
find_path(CLEW_BOOST_GRAPH boost/graph/compressed_sparse_row_graph.hpp)
clew_require(CLEW_BOOST_GRAPH Boost.Graph libboost-graph-dev)

add_executable(clew_bench
    AlgorithmBench.cpp BoostBench.cpp PictureBench.cpp TextbookBench.cpp Workloads.cpp)
target_include_directories(clew_bench PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_include_directories(clew_bench SYSTEM PRIVATE ${CLEW_BOOST_GRAPH})
target_link_libraries(clew_bench PRIVATE clew_algorithms clew_render benchmark::benchmark)
# The benchmark has one thread, and the static analyser cannot follow Boost's atomic counts.
target_compile_definitions(clew_bench PRIVATE BOOST_SP_DISABLE_THREADS)
