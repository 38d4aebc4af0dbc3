#pragma once

#include <string>
#include <vector>

/// Three classic contest problems, under their contest names. Each function throws
/// std::invalid_argument, naming the constraint, on input outside its constraints.
namespace quadrille::contest {

class DominoesFinding {
 public:
  /// The number of ways to split 8 rows of 7 digits, 0 to 6, into the double-six set. Takes
  /// microseconds, as do the other two.
  int getPossibilities(std::vector<std::string> board);
};

class CubeNets {
 public:
  /// "YES" if the figure folds into a cube, else "NO". It has 1 to 6 rows, of equal length
  /// 1 to 6, of '.' and '#', with exactly six '#', connected or not.
  std::string isCubeNet(std::vector<std::string> figure);
};

class OperationsOnGrids {
 public:
  /// The number of different grids that nine digits, filling a 3x3 grid by rows, can become after
  /// exactly `a` left turns, `b` right turns, `c` left-right flips and `d` up-down flips, made in
  /// any order. Each of the four is from 0 to 2.
  int countGrids(std::string digits, int a, int b, int c, int d);
};

}  // namespace quadrille::contest
