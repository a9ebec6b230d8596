clew_tests(maze SOURCES MazeTest.cpp RandomTest.cpp WordsTest.cpp LINK clew_maze)
