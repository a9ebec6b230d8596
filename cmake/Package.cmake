# `cmake --build build --target package` makes a .deb for the release that it is built on.
set(CPACK_GENERATOR DEB)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_PACKAGE_NAME clew)
set(CPACK_PACKAGE_CONTACT "The Clew authors")
set(CPACK_PACKAGE_DESCRIPTION
"Clew is a debugger for the maze lab of a data-structures course. It carves a
maze and searches it one step at a time, beside the pseudocode and the stack
or queue, and it checks solvers written in any language.")
set(CPACK_STRIP_FILES ON)
# The desktop entry names the prefix, which must be the real one and not the folder it is staged in.
set(CPACK_SET_DESTDIR ON)
set(CPACK_INSTALL_PREFIX /usr)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/DebianLayout.cmake)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded while it runs, which dpkg-shlibdeps cannot see.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-dejavu-core, hicolor-icon-theme")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland, shared-mime-info")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "python3, default-jdk-headless, g++")

include(CPack)
