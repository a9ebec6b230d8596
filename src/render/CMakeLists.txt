clew_layer(render PUBLIC clew_trace Qt6::Gui)
