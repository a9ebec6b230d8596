clew_tests(formats
    SOURCES BlockGridTest.cpp DrawingTest.cpp OwnPictureTest.cpp PictureTest.cpp ReadTest.cpp
            WriteTest.cpp
    LINK clew_export clew_formats Qt6::Gui)
