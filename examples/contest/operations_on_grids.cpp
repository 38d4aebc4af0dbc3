// Operations on Grids, ready to submit. Two orders of the same moves differ at most by a half
// turn, and they can differ only if there is both a turn and a flip. A half turn reverses the
// digits.
#include <iostream>
#include <string>

int main() {
  int cases = 0;
  std::cin >> cases;
  while (cases-- > 0) {
    std::string digits;
    int left = 0;
    int right = 0;
    int across = 0;
    int down = 0;
    std::cin >> digits >> left >> right >> across >> down;
    const bool half_turn_shows = digits != std::string(digits.rbegin(), digits.rend());
    std::cout << (left + right > 0 && across + down > 0 && half_turn_shows ? 2 : 1) << '\n';
  }
}
