clew_optimise_lightly()
clew_layer(cli
    PUBLIC clew_algorithms clew_check clew_formats
    PRIVATE clew_export clew_platform CLI11::CLI11 nlohmann_json::nlohmann_json)
target_compile_definitions(clew_cli PRIVATE CLEW_VERSION="${PROJECT_VERSION}")
