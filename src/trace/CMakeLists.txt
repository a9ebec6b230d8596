clew_layer(trace PUBLIC clew_maze clew_text)
