# CPack runs this on the files of each package, before it packs them.
set(share "${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share")

if(CPACK_GENERATOR STREQUAL "DEB")
  execute_process(COMMAND gzip -9n "${share}/man/man1/donut.1" COMMAND_ERROR_IS_FATAL ANY)
endif()

# The binary is static, so it travels with the notices of the libraries in it.
set(notices "")
foreach(library IN LISTS CPACK_DONUT_LIBRARIES)
  execute_process(COMMAND dpkg-query --search "${library}" OUTPUT_VARIABLE owner ERROR_QUIET)
  string(REGEX MATCH "^[^:,]+" package "${owner}")
  if(NOT EXISTS "/usr/share/doc/${package}/copyright")
    message(WARNING "No Debian package has a notice for ${library}; add it to the package by hand")
    continue()
  endif()
  file(REAL_PATH "/usr/share/doc/${package}/copyright" notice)
  # Debian's notices point to the common licences, which other systems do not have.
  file(READ "${notice}" text)
  string(REGEX MATCHALL "/usr/share/common-licenses/[-A-Za-z0-9.]*[A-Za-z0-9]" licences "${text}")
  list(APPEND notices "${notice}" ${licences})
endforeach()
list(REMOVE_DUPLICATES notices)

set(collected "${share}/doc/donut/library-notices.txt")
file(WRITE "${collected}" "The notices of the libraries that are linked into donut.\n")
foreach(notice IN LISTS notices)
  if(EXISTS "${notice}")
    file(READ "${notice}" text)
    file(APPEND "${collected}" "\n======== ${notice}\n\n${text}")
  endif()
endforeach()

if(CPACK_GENERATOR STREQUAL "DEB")
  file(WRITE "${share}/doc/donut/copyright"
       "donut is the work of ${CPACK_PACKAGE_CONTACT}.\n"
       "It comes with no licence, so its authors keep all rights.\n\n"
       "The binary includes libraries, whose notices and licences are in library-notices.txt.\n")
endif()

# Folders, and the files written above, would otherwise take their modes from the builder's umask.
execute_process(COMMAND chmod -R u=rwX,go=rX "${CPACK_TEMPORARY_DIRECTORY}" COMMAND_ERROR_IS_FATAL ANY)
