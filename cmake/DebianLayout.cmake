# CPack runs this on the staged files, to give them the names and the form that Debian asks for.
set(share "${CPACK_TEMPORARY_DIRECTORY}/usr/share")
file(RENAME "${share}/doc/clew/LICENSE" "${share}/doc/clew/copyright")
execute_process(COMMAND gzip -9n "${share}/man/man1/clew.1" COMMAND_ERROR_IS_FATAL ANY)
