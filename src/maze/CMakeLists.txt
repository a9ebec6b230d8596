clew_layer(maze
    SOURCES Cell.cpp Direction.cpp Limits.cpp Maze.cpp Random.cpp Statistics.cpp Words.cpp
    PUBLIC fmt::fmt)
