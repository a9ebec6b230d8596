clew_layer(maze PUBLIC fmt::fmt)
