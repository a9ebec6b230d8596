clew_layer(trace PUBLIC clew_maze)
