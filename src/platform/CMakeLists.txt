clew_layer(platform PRIVATE Qt6::Core)
