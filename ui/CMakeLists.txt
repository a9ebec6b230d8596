clew_optimise_lightly()
add_subdirectory(jobs)
add_subdirectory(saving)
add_subdirectory(export)

file(GLOB sources CONFIGURE_DEPENDS *.h *.cpp assignment/* help/* lab/* lessons/* model/* panels/*
                                   playback/* practice/* reading/* theme/* view/*)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(clew_ui STATIC ${sources})
target_include_directories(clew_ui PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(clew_ui
    PUBLIC clew_algorithms clew_check clew_render clew_ui_jobs Qt6::Widgets
    PRIVATE clew_ui_export clew_ui_saving Qt6::Svg Threads::Threads)
target_precompile_headers(clew_ui PRIVATE <QApplication> <QBoxLayout> <QLabel> <QPainter> <QTimer>
                                          <algorithm> <functional> <mutex> <set> <span> <thread>)
set_target_properties(clew_ui PROPERTIES AUTOMOC ON)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB pictures CONFIGURE_DEPENDS ${resources}/icons/*.svg ${resources}/examples/*.clew
                                    ${resources}/examples/lab/*.java)
qt_add_resources(clew_ui window PREFIX / BASE ${resources} FILES ${pictures})

# Help > Manual shows these. The pictures are separate, so a changed page compiles quickly.
set(top ${PROJECT_SOURCE_DIR})
file(GLOB pages CONFIGURE_DEPENDS ${top}/README.md ${top}/CHANGELOG.md ${top}/LICENSE ${top}/docs/*.md)
file(GLOB_RECURSE figures CONFIGURE_DEPENDS ${top}/docs/images/*)
qt_add_resources(clew_ui manual_pages PREFIX /manual BASE ${top} FILES ${pages})
qt_add_resources(clew_ui manual_figures PREFIX /manual BASE ${top} FILES ${figures})

add_executable(clew main.cpp)
target_link_libraries(clew PRIVATE clew_ui clew_cli clew_platform)
target_compile_definitions(clew PRIVATE CLEW_VERSION="${PROJECT_VERSION}")
set_target_properties(clew PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
