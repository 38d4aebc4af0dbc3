# Stops with advice unless find_package(NAME) has succeeded.
function(quadrille_require name description debian_package)
  if(NOT ${name}_FOUND)
    message(FATAL_ERROR "Quadrille needs ${description}. "
                        "On Debian or Ubuntu, install ${debian_package}.")
  endif()
endfunction()
