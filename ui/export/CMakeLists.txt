clew_sources(sources)
add_library(clew_ui_export STATIC ${sources})
target_include_directories(clew_ui_export PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(clew_ui_export
    PUBLIC clew_export clew_ui_jobs Qt6::Widgets
    PRIVATE clew_formats clew_ui_saving Qt6::PrintSupport Threads::Threads)
