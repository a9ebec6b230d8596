# Run while installing, when the prefix is known. Writes ENTRY, which starts the program by its
# whole path, because the prefix need not be on PATH.
if(NOT IS_ABSOLUTE "${BINDIR}")
    get_filename_component(BINDIR "${CMAKE_INSTALL_PREFIX}/${BINDIR}" ABSOLUTE)
endif()
string(REPLACE "%" "%%" PROGRAM "${BINDIR}/clew")
if(PROGRAM MATCHES "[^A-Za-z0-9/._+%-]")
    # An argument is escaped once inside its quotes, and again as the value of a key.
    string(REGEX REPLACE "([\"`$\\])" "\\\\\\1" PROGRAM "${PROGRAM}")
    string(REPLACE "\\" "\\\\" PROGRAM "\"${PROGRAM}\"")
endif()
configure_file("${CMAKE_CURRENT_LIST_DIR}/../resources/linux/clew.desktop.in" "${ENTRY}" @ONLY)
