clew_tests(render SOURCES ../support/OffscreenMain.cpp LINK clew_render clew_algorithms Qt6::Widgets)
