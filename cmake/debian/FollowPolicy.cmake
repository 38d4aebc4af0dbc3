# CPack runs this on the staged files, to make the changes that Debian's policy asks for.

function(compress file)
  execute_process(COMMAND gzip -9 --no-name ${file} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

set(ENV{LC_ALL} C)
string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
foreach(component IN LISTS CPACK_COMPONENTS_ALL)
  string(TOUPPER ${component} key)
  set(package ${CPACK_DEBIAN_${key}_PACKAGE_NAME})
  set(changelog ${CPACK_TEMPORARY_DIRECTORY}/${component}/usr/share/doc/${package}/changelog)
  file(WRITE ${changelog} "quadrille (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
                          "  * Release ${CPACK_PACKAGE_VERSION}.\n\n"
                          " -- ${CPACK_PACKAGE_CONTACT}  ${date}\n")
  compress(${changelog})
endforeach()

set(share ${CPACK_TEMPORARY_DIRECTORY}/program/usr/share)
compress(${share}/man/man1/quadrille.1)
file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)
execute_process(COMMAND chmod -R u=rwX,go=rX ${CPACK_TEMPORARY_DIRECTORY} COMMAND_ERROR_IS_FATAL ANY)
