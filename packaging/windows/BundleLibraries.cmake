# Copies beside the installed programs each DLL that they need, directly or not, from
# library_folders. One that is in none of those is Windows' own. CMake's command for this lowers the
# names, and so finds nothing when it runs on Linux.
set(installed "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}")
file(GLOB_RECURSE waiting "${installed}/clew.exe" "${installed}/*.dll")
while(waiting)
    list(POP_FRONT waiting binary)
    execute_process(COMMAND "${objdump}" -p "${binary}" OUTPUT_VARIABLE headers
                    COMMAND_ERROR_IS_FATAL ANY)
    string(REGEX MATCHALL "DLL Name: [^\r\n]+" needs "${headers}")
    list(TRANSFORM needs REPLACE "DLL Name: " "")
    foreach(name IN LISTS needs)
        foreach(folder IN LISTS library_folders)
            if(EXISTS "${folder}/${name}" AND NOT EXISTS "${installed}/${name}")
                file(INSTALL "${folder}/${name}" DESTINATION "${CMAKE_INSTALL_PREFIX}"
                     FOLLOW_SYMLINK_CHAIN)
                # A compiler's own libraries come with ten times their size in symbols.
                string(REPLACE objdump strip strip "${objdump}")
                execute_process(COMMAND "${strip}" "${installed}/${name}")
                list(APPEND waiting "${installed}/${name}")
            endif()
        endforeach()
    endforeach()
endwhile()
