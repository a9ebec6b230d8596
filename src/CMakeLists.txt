# From the bottom layer up; see docs/architecture.md.
add_subdirectory(maze)
