clew_tests(formats LINK clew_export clew_formats Qt6::Gui)
