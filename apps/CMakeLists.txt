find_package(CLI11 2.1 CONFIG REQUIRED)

# The commands are a library, so that tests run them without starting a process.
add_library(quadrille_commands STATIC)
quadrille_target(quadrille_commands quadrille)
target_include_directories(quadrille_commands PUBLIC quadrille)
target_link_libraries(quadrille_commands PUBLIC quadrille_parallel PRIVATE CLI11::CLI11)
if(QUADRILLE_PRINT)
  target_link_libraries(quadrille_commands PRIVATE quadrille_print)
endif()

add_executable(quadrille_program quadrille_main.cpp)
quadrille_target(quadrille_program)
target_link_libraries(quadrille_program PRIVATE quadrille_commands)
set_target_properties(quadrille_program PROPERTIES OUTPUT_NAME quadrille)
install(TARGETS quadrille_program)
