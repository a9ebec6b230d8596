clew_tests(algorithms
    SOURCES GeneratorsTest.cpp LabsTest.cpp LawsTest.cpp Runs.cpp SeedsTest.cpp SolversTest.cpp
    LINK clew_algorithms)
