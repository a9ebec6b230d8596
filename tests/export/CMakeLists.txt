clew_tests(export
    SOURCES Main.cpp PictureTest.cpp WorksheetTest.cpp
    LINK clew_export clew_formats Qt6::Svg Qt6::Widgets)
if(TARGET clew_ui_export)
    find_package(Qt6 REQUIRED COMPONENTS Test)
    target_sources(export_tests PRIVATE DialogsTest.cpp)
    target_link_libraries(export_tests PRIVATE clew_ui_export Qt6::PrintSupport Qt6::Test)
endif()
