# The headers and the files behind find_package(quadrille).

include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/quadrille)
configure_package_config_file(cmake/quadrille-config.cmake.in quadrille-config.cmake
                              INSTALL_DESTINATION ${package_folder})
write_basic_package_version_file(quadrille-config-version.cmake COMPATIBILITY AnyNewerVersion)

install(DIRECTORY include/quadrille TYPE INCLUDE)
install(EXPORT quadrille-targets NAMESPACE quadrille:: DESTINATION ${package_folder})
install(FILES ${PROJECT_BINARY_DIR}/quadrille-config.cmake
              ${PROJECT_BINARY_DIR}/quadrille-config-version.cmake
        DESTINATION ${package_folder})
