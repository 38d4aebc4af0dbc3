# The bridge between the page and the library. It also compiles natively, for the lint.
add_library(quadrille_bridge OBJECT EXCLUDE_FROM_ALL)
quadrille_target(quadrille_bridge .)
target_link_libraries(quadrille_bridge PUBLIC quadrille)
