cmake_minimum_required(VERSION 3.25)
project(daily_puzzle LANGUAGES CXX)

find_package(quadrille REQUIRED)

add_executable(daily_puzzle daily_puzzle.cpp)
target_link_libraries(daily_puzzle PRIVATE quadrille::quadrille)
