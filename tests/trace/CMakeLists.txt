clew_tests(trace LINK clew_trace)
