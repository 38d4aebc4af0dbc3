#include <iostream>
#include <quadrille/contest.hpp>
#include <quadrille/dominosa/solve.hpp>
#include <quadrille/parallel.hpp>

int main() {
  const auto threads = quadrille::make_threaded_executor();
  const auto board = quadrille::dominosa::Board::parse("001/011");
  std::cout << quadrille::dominosa::count(board, {.executor = threads.get()}) << ' '
            << quadrille::contest::CubeNets().isCubeNet({".#..", "####", ".#.."}) << '\n';
}
