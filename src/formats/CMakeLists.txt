clew_layer(formats
    SOURCES
        # The table, and what all readers and writers share
        Endpoints.cpp Formats.cpp Glyphs.cpp Marks.cpp MazeRows.cpp Output.cpp Read.cpp Source.cpp
        Text.cpp Write.cpp
        # Formats with a fixed syntax
        ClewFile.cpp Micromouse.cpp MovingAi.cpp
        # Line drawings
        DrawingChecks.cpp DrawingLayout.cpp DrawingParser.cpp Drawings.cpp WriteDrawing.cpp
        # Block grids
        BlockGrid.cpp GridHeadings.cpp GridLayout.cpp GridLines.cpp GridMargins.cpp
        GridStretches.cpp GridSyntax.cpp GridWalls.cpp SymbolGrid.cpp WriteBlocks.cpp
        # Pictures
        BlockPicture.cpp ColourHints.cpp CrispPicture.cpp Ink.cpp Lattice.cpp LinePicture.cpp
        Picture.cpp PictureDecoding.cpp PictureSearch.cpp ReadPicture.cpp
    PUBLIC clew_maze
    PRIVATE Qt6::Core Qt6::Gui PNG::PNG)
