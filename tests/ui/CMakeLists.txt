find_package(Qt6 REQUIRED COMPONENTS Test)
clew_tests(ui LINK clew_ui Qt6::Test)
target_precompile_headers(ui_tests PRIVATE <QtCore/QtCore> <QApplication> <QComboBox> <QListWidget>
                                           <QMessageBox> <QTest> <gmock/gmock.h>)
