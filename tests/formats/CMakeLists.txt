clew_tests(formats
    SOURCES BlockGridTest.cpp DrawingTest.cpp PictureTest.cpp ReadTest.cpp WriteTest.cpp
    LINK clew_formats Qt6::Gui)
