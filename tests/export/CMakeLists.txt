find_package(Qt6 REQUIRED COMPONENTS Test)
clew_tests(export SOURCES ../support/OffscreenMain.cpp
    LINK clew_ui_export clew_formats Qt6::PrintSupport Qt6::Svg Qt6::Test)
