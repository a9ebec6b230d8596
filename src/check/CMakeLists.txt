# The rules use no Qt, so that they can be read, tested and fuzzed by themselves.
clew_layer(check_rules
    SOURCES Carving.cpp Ending.cpp Fault.cpp FrontierStyles.cpp Judge.cpp Ledger.cpp PathStyles.cpp
            PlainText.cpp Printout.cpp Protocol.cpp Sketch.cpp Stars.cpp Style.cpp Transcript.cpp
    PUBLIC clew_maze)

clew_layer(check
    SOURCES Checks.cpp DrawingBlock.cpp Grade.cpp GradeFormats.cpp LastDrawing.cpp
            MeasuredDrawing.cpp Playback.cpp PrintoutChecks.cpp Process.cpp SolidBlock.cpp
            Starters.cpp StudentRun.cpp TestMazes.cpp
    PUBLIC clew_check_rules clew_trace
    PRIVATE clew_algorithms clew_formats clew_platform Qt6::Core Threads::Threads)

set(resources ${PROJECT_SOURCE_DIR}/resources)
qt_add_resources(clew_check starters PREFIX / BASE ${resources}
    FILES ${resources}/starters/Solver.java ${resources}/starters/solver.cpp
          ${resources}/starters/solver.py)
