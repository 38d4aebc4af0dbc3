// CubeNets, ready to submit: roll a cube over the figure, and see whether all six faces touch it.
#include <set>
#include <string>
#include <vector>

class CubeNets {
 public:
  std::string isCubeNet(std::vector<std::string> figure) {
    figure_.swap(figure);
    faces_.clear();
    int row = 0;
    while (figure_[row].find('#') == std::string::npos) ++row;
    roll(row, static_cast<int>(figure_[row].find('#')), 1, 2, 3);
    return faces_.size() == 6 ? "YES" : "NO";
  }

 private:
  // The arguments name the faces that look down, east and south. Opposite faces differ in sign.
  void roll(int row, int column, int down, int east, int south) {
    if (row < 0 || row >= static_cast<int>(figure_.size())) return;
    if (column < 0 || column >= static_cast<int>(figure_[row].size())) return;
    if (figure_[row][column] != '#') return;
    figure_[row][column] = '.';
    faces_.insert(down);
    roll(row, column + 1, east, -down, south);
    roll(row, column - 1, -east, down, south);
    roll(row + 1, column, south, east, -down);
    roll(row - 1, column, -south, east, down);
  }

  std::vector<std::string> figure_;
  std::set<int> faces_;
};
