clew_layer(formats
    SOURCES ClewFile.cpp DrawingLayout.cpp DrawingParser.cpp Drawings.cpp Glyphs.cpp Marks.cpp
            Endpoints.cpp Formats.cpp MazeRows.cpp Micromouse.cpp Output.cpp Read.cpp
            Source.cpp Text.cpp Write.cpp WriteBlocks.cpp WriteDrawing.cpp
    PUBLIC clew_maze
    PRIVATE Qt6::Core Qt6::Gui PNG::PNG)
