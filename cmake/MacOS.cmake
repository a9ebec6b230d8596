# Installs Clew.app, with Qt and the other libraries inside it. The program stays a plain file in
# the build folder, where the scripts and the tests look for it.
set(contents Clew.app/Contents)
configure_file(${PROJECT_SOURCE_DIR}/packaging/macos/Info.plist.in Info.plist @ONLY)
set_target_properties(clew PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS clew RUNTIME DESTINATION ${contents}/MacOS)
install(FILES ${PROJECT_BINARY_DIR}/Info.plist DESTINATION ${contents})
install(FILES LICENSE README.md CHANGELOG.md DESTINATION ${contents}/Resources)
install(DIRECTORY docs DESTINATION ${contents}/Resources)

find_program(MACDEPLOYQT macdeployqt HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} REQUIRED)
# Apple's processors run only signed code, and "-" signs without a certificate.
install(CODE "
    set(bundle \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/Clew.app\")
    execute_process(COMMAND sips -s format icns \"${PROJECT_SOURCE_DIR}/resources/linux/clew-128.png\"
                            --out \"\${bundle}/Contents/Resources/clew.icns\" COMMAND_ERROR_IS_FATAL ANY)
    execute_process(COMMAND \"${MACDEPLOYQT}\" \"\${bundle}\" -codesign=- COMMAND_ERROR_IS_FATAL ANY)")
