cmake_minimum_required(VERSION 3.25)
project(consumer LANGUAGES CXX)

find_package(quadrille 0.1 REQUIRED COMPONENTS parallel)

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE quadrille::quadrille quadrille::parallel)
