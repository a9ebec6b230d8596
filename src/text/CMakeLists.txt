clew_layer(text PUBLIC clew_maze PRIVATE Qt6::Core)
