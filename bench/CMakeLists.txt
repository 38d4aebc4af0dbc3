find_library(CADICAL_LIBRARY cadical REQUIRED)

add_executable(quadrille_bench main.cpp)
quadrille_target(quadrille_bench harness peers suites)
target_include_directories(quadrille_bench PRIVATE .)
target_compile_definitions(quadrille_bench PRIVATE QUADRILLE_PROGRAM="$<TARGET_FILE:quadrille_program>"
                                                   QUADRILLE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(quadrille_bench PRIVATE quadrille_parallel ${CADICAL_LIBRARY})
set_target_properties(quadrille_bench PROPERTIES OUTPUT_NAME quadrille-bench)
add_dependencies(quadrille_bench quadrille_program)
