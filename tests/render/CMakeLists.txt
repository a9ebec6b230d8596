clew_tests(render SOURCES Main.cpp RenderTest.cpp ViewportTest.cpp LINK clew_render clew_algorithms)
