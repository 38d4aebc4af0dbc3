// quadrille-mpi: net count and net list across the ranks of an MPI job. Rank 0 runs the ordinary
// command, with the other ranks in place of threads.
#include <mpi.h>

#include <string>
#include <vector>

#include "commands/net/searches.hpp"
#include "frame/process.hpp"
#include "frame/program.hpp"
#include "letter.hpp"
#include "rank_crew.hpp"

namespace quadrille::mpi {
namespace {

std::vector<cli::Group> cluster_groups() {
  cli::Command count = cli::net_count();
  count.run = [](cli::Invocation& run) { return cli::count_nets_with(rank_crew(), run); };
  count.example = "mpirun quadrille-mpi net count --box 1x1x8 --checkpoint 1x1x8.checkpoint";
  cli::Command list = cli::net_list();
  list.run = [](cli::Invocation& run) { return cli::list_nets_with(rank_crew(), run); };
  list.example = "mpirun quadrille-mpi net list --box 1x1x8 --box 1x2x5 -o area34.txt";
  return {{"net", "Search for the nets of boxes on all ranks of an MPI job", {count, list}}};
}

cli::Status run_rank(const std::vector<std::string>& words) {
  // Workers catch signals too, so that they outlive a SIGTERM while rank 0 saves the checkpoint.
  const cli::Console console = cli::process_console();
  if (own_rank() != 0) {
    serve();
    return cli::Status::done;
  }
  const cli::Status status = cli::run_program(cluster_groups(), words, console);
  dismiss_workers();
  return status;
}

}  // namespace
}  // namespace quadrille::mpi

int main(int argc, char** argv) {
  int granted = 0;
  MPI_Init_thread(&argc, &argv, MPI_THREAD_FUNNELED, &granted);
  const auto status = quadrille::mpi::run_rank({argv + 1, argv + argc});
  MPI_Finalize();
  return static_cast<int>(status);
}
