clew_layer(platform SOURCES Platform.cpp PRIVATE Qt6::Core)
