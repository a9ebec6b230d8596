clew_sources(sources)
add_library(clew_ui_saving STATIC ${sources})
target_include_directories(clew_ui_saving PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(clew_ui_saving PUBLIC Qt6::Widgets PRIVATE clew_platform)
