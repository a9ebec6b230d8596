clew_layer(trace
    SOURCES CellStory.cpp Overview.cpp Recorder.cpp RunPlan.cpp Scene.cpp Script.cpp Timeline.cpp
            VisitOrder.cpp
    PUBLIC clew_maze)
