clew_tests(formats SOURCES DrawingTest.cpp WriteTest.cpp LINK clew_formats)
