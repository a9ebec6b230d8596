# The Windows programs, what they need beside them, and the zip and the installer.
enable_language(RC)
set(here ${PROJECT_SOURCE_DIR}/packaging/windows)
configure_file(${PROJECT_SOURCE_DIR}/resources/windows/clew.rc.in clew.rc @ONLY)

# Windows gives a program a console, and makes a terminal wait for it, by a flag in its file. So it
# is linked twice: clew.exe for a double click, and clew.com, which a terminal prefers for "clew".
add_executable(clew_console ui/main.cpp)
target_link_libraries(clew_console PRIVATE clew_ui clew_cli clew_platform)
target_compile_definitions(clew_console PRIVATE CLEW_VERSION="${PROJECT_VERSION}")
set_target_properties(clew_console PROPERTIES RUNTIME_OUTPUT_NAME clew SUFFIX .com)
set_target_properties(clew PROPERTIES WIN32_EXECUTABLE ON)
foreach(program clew clew_console)
    target_sources(${program} PRIVATE ${PROJECT_BINARY_DIR}/clew.rc)
    target_link_options(${program} PRIVATE $<$<BOOL:${MSVC}>:/MANIFEST:NO>)
endforeach()

install(TARGETS clew clew_console RUNTIME DESTINATION .)
install(FILES LICENSE DESTINATION . RENAME LICENSE.txt)
install(FILES README.md CHANGELOG.md DESTINATION .)
install(DIRECTORY docs DESTINATION .)
if(NOT MINGW)
    return() # windeployqt does the rest.
endif()

# The native style has one name up to Qt 6.6, and another after it.
foreach(plugin QWindowsIntegration QJpeg QGif QSvg QSvgIcon QWindowsVistaStyle QModernWindowsStyle)
    if(TARGET Qt6::${plugin}Plugin)
        get_target_property(type Qt6::${plugin}Plugin QT_PLUGIN_TYPE)
        install(FILES $<TARGET_FILE:Qt6::${plugin}Plugin> DESTINATION ${type})
    endif()
endforeach()

list(TRANSFORM CMAKE_PREFIX_PATH APPEND /bin OUTPUT_VARIABLE library_folders)
get_filename_component(compiler_folder ${CMAKE_CXX_COMPILER} DIRECTORY)
list(APPEND library_folders ${compiler_folder} ${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES})
install(CODE "
    set(objdump \"${CMAKE_OBJDUMP}\")
    set(library_folders \"${library_folders}\")
    include(\"${here}/BundleLibraries.cmake\")")

set(CLEW_LICENCES "" CACHE STRING "Folders with the licences of the libraries that are bundled")
foreach(folder IN LISTS CLEW_LICENCES)
    install(DIRECTORY ${folder} DESTINATION licenses)
endforeach()
install(FILES ${here}/NOTICE.txt DESTINATION licenses)

set(CPACK_GENERATOR ZIP NSIS)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_PACKAGE_FILE_NAME clew-${PROJECT_VERSION}-windows)
set(CPACK_PACKAGE_VENDOR "The Clew authors")
set(CPACK_STRIP_FILES ON)
# CPack's own script for the installer always asks for an administrator.
set(CPACK_MODULE_PATH ${here})
set(CPACK_CLEW_ICON ${PROJECT_SOURCE_DIR}/resources/windows/clew.ico)
include(CPack)
