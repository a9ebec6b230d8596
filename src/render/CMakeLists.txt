clew_layer(render
    SOURCES Batch.cpp Colours.cpp Raster.cpp Render.cpp Shapes.cpp Symbols.cpp Viewport.cpp
    PUBLIC clew_trace Qt6::Gui)
