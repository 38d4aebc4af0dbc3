// The heart of a game: it makes the puzzle of the day, and plays it through as a hint button would.
// Usage: daily_puzzle DAY
#include <cstdlib>
#include <iostream>
#include <quadrille/dominosa/formats.hpp>
#include <quadrille/dominosa/generate.hpp>

namespace dominosa = quadrille::dominosa;

int main(int argc, char** argv) {
  dominosa::Recipe recipe;
  recipe.order = 4;
  recipe.grade = dominosa::Grade::basic;
  // Every player gets the same puzzle, on any platform.
  recipe.seed = argc > 1 ? std::strtoull(argv[1], nullptr, 10) : 0;
  const dominosa::Board board = generate(recipe).front().board;
  std::cout << write(board, "grid").text << "\n\n";

  dominosa::Solution answer = blank_solution(board);
  for (auto next = hint(board, answer); !next.steps.empty(); next = hint(board, answer)) {
    for (const dominosa::Step& step : next.steps) {
      std::cout << step.text << '\n';
      for (const dominosa::Placement placement : step.placed) place(answer, placement);
    }
  }
  std::cout << (verify(board, answer).valid ? "Solved." : "Stuck.") << '\n';
}
