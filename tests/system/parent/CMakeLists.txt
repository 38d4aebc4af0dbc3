cmake_minimum_required(VERSION 3.25)
project(parent LANGUAGES CXX)

# The targets that fmt's own sources define.
add_library(fmt-header-only INTERFACE)
add_library(fmt::fmt-header-only ALIAS fmt-header-only)

add_subdirectory(../../.. quadrille)

add_executable(daily_puzzle ../../../examples/game/daily_puzzle.cpp)
target_link_libraries(daily_puzzle PRIVATE quadrille::quadrille)
