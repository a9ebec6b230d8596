include(GNUInstallDirs)

# The examples, icons and starters are inside the program. It keeps the way to a Qt that is not in
# the system's own folders.
set_target_properties(clew PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS clew)

set(docs ${CMAKE_INSTALL_DATAROOTDIR}/doc/clew)
install(FILES LICENSE CHANGELOG.md DESTINATION ${docs})
install(DIRECTORY docs/ DESTINATION ${docs})

install(CODE "
    set(VERSION ${PROJECT_VERSION})
    string(TIMESTAMP DATE %Y-%m-%d UTC)
    execute_process(COMMAND \"$<TARGET_FILE:clew>\" --man-sections OUTPUT_VARIABLE SECTIONS
                    OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    configure_file(\"${PROJECT_SOURCE_DIR}/resources/linux/clew.1.in\"
                   \"${PROJECT_BINARY_DIR}/clew.1\" @ONLY)
    configure_file(\"${PROJECT_SOURCE_DIR}/resources/linux/org.clew.clew.metainfo.xml.in\"
                   \"${PROJECT_BINARY_DIR}/org.clew.clew.metainfo.xml\" @ONLY)")
install(FILES ${PROJECT_BINARY_DIR}/clew.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

set(data ${CMAKE_INSTALL_DATAROOTDIR})
install(FILES resources/linux/clew.bash DESTINATION ${data}/bash-completion/completions RENAME clew)

install(CODE "
    set(BINDIR \"${CMAKE_INSTALL_BINDIR}\")
    set(ENTRY \"${PROJECT_BINARY_DIR}/clew.desktop\")
    include(\"${PROJECT_SOURCE_DIR}/cmake/DesktopEntry.cmake\")")
install(FILES ${PROJECT_BINARY_DIR}/clew.desktop DESTINATION ${data}/applications)
install(FILES ${PROJECT_BINARY_DIR}/org.clew.clew.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES resources/linux/clew.xml DESTINATION ${data}/mime/packages)
install(FILES resources/icons/clew.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
# For desktops that cannot draw SVG. Each is made by: rsvg-convert -w SIZE resources/icons/clew.svg
foreach(size 48 128)
    install(FILES resources/linux/clew-${size}.png
            DESTINATION ${data}/icons/hicolor/${size}x${size}/apps RENAME clew.png)
endforeach()

include(cmake/Package.cmake)
