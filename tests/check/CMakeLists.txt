clew_tests(check LINK clew_check clew_algorithms Qt6::Core)
