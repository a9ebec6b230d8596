# From the bottom layer up; see docs/architecture.md.
add_subdirectory(platform)
add_subdirectory(maze)
add_subdirectory(formats)
add_subdirectory(trace)
add_subdirectory(algorithms)
add_subdirectory(check)
add_subdirectory(render)
add_subdirectory(cli)
