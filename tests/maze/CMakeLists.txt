clew_tests(maze LINK clew_maze)
