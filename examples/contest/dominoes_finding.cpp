// DominoesFinding, ready to submit: cover the first free cell in each of two ways, and recurse.
#include <string>
#include <vector>

class DominoesFinding {
 public:
  int getPossibilities(std::vector<std::string> board) {
    board_.swap(board);
    return count_from(0);
  }

 private:
  enum { rows = 8, columns = 7, covered = '.' };

  int count_from(int cell) {
    if (cell == rows * columns) return 1;
    const int row = cell / columns;
    const int column = cell % columns;
    char& first = board_[row][column];
    if (first == covered) return count_from(cell + 1);
    int ways = 0;
    if (column + 1 < columns) ways += count_with(first, board_[row][column + 1], cell);
    if (row + 1 < rows) ways += count_with(first, board_[row + 1][column], cell);
    return ways;
  }

  int count_with(char first, char& second, int cell) {
    if (second == covered || used_[first - '0'][second - '0']) return 0;
    const char digit = second;
    used_[first - '0'][digit - '0'] = used_[digit - '0'][first - '0'] = true;
    second = covered;
    const int ways = count_from(cell + 1);
    second = digit;
    used_[first - '0'][digit - '0'] = used_[digit - '0'][first - '0'] = false;
    return ways;
  }

  std::vector<std::string> board_;
  bool used_[7][7] = {};
};
