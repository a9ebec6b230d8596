clew_tests(formats SOURCES WriteTest.cpp LINK clew_formats)
