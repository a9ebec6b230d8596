clew_tests(check LINK clew_check clew_algorithms clew_platform Qt6::Core)
