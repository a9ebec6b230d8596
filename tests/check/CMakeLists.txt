clew_tests(check
    SOURCES DrawingStylesTest.cpp JudgeTest.cpp PlaybackTest.cpp PrintoutTest.cpp ProcessTest.cpp
            Solvers.cpp StartersTest.cpp
    LINK clew_check clew_algorithms Qt6::Core)
