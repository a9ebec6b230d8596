clew_tests(trace SOURCES OverviewTest.cpp TimelineTest.cpp LINK clew_trace)
