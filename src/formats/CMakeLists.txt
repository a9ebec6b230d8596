clew_layer(formats
    PUBLIC clew_maze clew_platform clew_text
    PRIVATE Qt6::Core Qt6::Gui Qt6::Svg PNG::PNG nlohmann_json::nlohmann_json)
