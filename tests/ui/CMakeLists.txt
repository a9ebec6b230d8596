find_package(Qt6 REQUIRED COMPONENTS Test)
clew_tests(ui
    SOURCES ComparingTest.cpp DebuggerTest.cpp EditingTest.cpp FilesTest.cpp HeartTest.cpp
            LongRunsTest.cpp MySolverTest.cpp RandomUseTest.cpp ViewingTest.cpp Window.cpp main.cpp
    LINK clew_ui Qt6::Test)
target_precompile_headers(ui_tests PRIVATE <QtCore/QtCore> <QApplication> <QComboBox> <QListWidget>
                                           <QMessageBox> <QTest> <gmock/gmock.h>)
