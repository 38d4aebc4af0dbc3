// A step of the build: writes the file that is named, which is the man page or a completion.
#include <fstream>
#include <iostream>
#include <map>

#include "commands/groups.hpp"
#include "describe.hpp"

int main(int argc, char** argv) {
  using namespace quadrille::cli;
  const std::map<std::string, decltype(&man_page)> writers = {{"quadrille.1", man_page},
                                                              {"quadrille.bash", bash_completion},
                                                              {"quadrille.zsh", zsh_completion}};
  if (argc != 2 || !writers.contains(argv[1])) {
    std::cerr << "usage: quadrille_describe quadrille.1|quadrille.bash|quadrille.zsh\n";
    return 2;
  }
  std::ofstream file(argv[1]);
  return file << writers.at(argv[1])(all_groups()) << std::flush ? 0 : 1;
}
