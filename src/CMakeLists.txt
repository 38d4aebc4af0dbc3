quadrille_library(quadrille quadrille base grid dominosa nets symmetry contest)
set_source_files_properties(base/version.cpp PROPERTIES COMPILE_DEFINITIONS
                                                        QUADRILLE_VERSION="${PROJECT_VERSION}")

if(QUADRILLE_THREADS)
  find_package(TBB CONFIG REQUIRED)
  quadrille_library(quadrille_parallel parallel parallel)
  target_link_libraries(quadrille_parallel PUBLIC quadrille PRIVATE TBB::tbb)
endif()
