clew_tests(algorithms LINK clew_algorithms)
