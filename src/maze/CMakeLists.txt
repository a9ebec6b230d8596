clew_layer(maze PUBLIC fmt::fmt PRIVATE clew_platform)
