clew_layer(export
    SOURCES Booklet.cpp Drawing.cpp Figure.cpp Gif.cpp Lettering.cpp Pages.cpp Palette.cpp
            Picture.cpp Png.cpp Puzzles.cpp Tracing.cpp TracingPages.cpp Worksheet.cpp
    PUBLIC clew_algorithms clew_render
    PRIVATE clew_formats Qt6::Svg PNG::PNG)
if(CGIF_FOUND)
    target_link_libraries(clew_export PRIVATE PkgConfig::CGIF)
    target_compile_definitions(clew_export PRIVATE CLEW_HAS_GIF)
endif()
