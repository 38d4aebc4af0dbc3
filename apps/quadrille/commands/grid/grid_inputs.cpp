#include "commands/grid/grid_inputs.hpp"

#include <algorithm>
#include <array>
#include <filesystem>

#include "grid/reading/field_names.hpp"

namespace quadrille::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::array<std::string_view, 5> kGridFileEndings = {".json", ".jsonl", ".csv", ".tsv",
                                                              ".txt"};

// The files of grids in a folder and its sub-folders, by name. Hidden ones are left out.
std::vector<std::string> grid_files_in(const std::string& folder, Invocation& invocation) {
  std::vector<std::string> paths;
  std::vector<std::string> skipped;
  const auto options = fs::directory_options::follow_directory_symlink;
  for (fs::recursive_directory_iterator at(folder, options), end; at != end; ++at) {
    if (at->path().filename().string().starts_with('.')) {
      at.disable_recursion_pending();
    } else if (!at->is_directory()) {
      const std::string ending = at->path().extension().string();
      const auto matches = [&](std::string_view known) { return same_field_name(known, ending); };
      (std::ranges::any_of(kGridFileEndings, matches) ? paths : skipped)
          .push_back(at->path().string());
    }
  }
  const std::string endings =
      listed(std::vector<std::string>(kGridFileEndings.begin(), kGridFileEndings.end()), "or");
  if (paths.empty()) {
    throw InputError(
        formatted("the folder {} has no {} file; name the files themselves", folder, endings));
  }
  if (!skipped.empty()) {
    invocation.say(formatted("{}: note: skipped {} not ending in {}, such as {}", folder,
                             plural(std::ssize(skipped), "file"), endings,
                             std::ranges::min(skipped)));
  }
  std::ranges::sort(paths);
  return paths;
}

std::vector<Origin> with_folders_opened(const std::vector<Origin>& given, Invocation& invocation) {
  const std::optional<std::string> output = invocation.arguments().text("--output");
  std::vector<Origin> origins;
  for (const Origin& origin : given) {
    std::error_code unreadable;  // opening it will say why
    if (!origin.path || !fs::is_directory(*origin.path, unreadable)) {
      origins.push_back(origin);
      continue;
    }
    try {
      for (const std::string& path : grid_files_in(*origin.path, invocation)) {
        if (output && is_same_file(path, *output)) {
          throw InputError(
              formatted("{} is in the input folder {}; name another file", *output, origin.name));
        }
        origins.push_back(Origin::of_path(path));
      }
    } catch (const fs::filesystem_error& error) {
      throw FileError(
          formatted("cannot read the folder {}: {}", origin.name, error.code().message()));
    }
  }
  return origins;
}

}  // namespace

GridInputs::GridInputs(Invocation& invocation) : inputs_(invocation, dialect_) {
  set_up(invocation);
}

GridInputs::GridInputs(Invocation& invocation, const std::vector<std::string>& paths)
    : inputs_(invocation, dialect_, paths) {
  set_up(invocation);
}

void GridInputs::set_up(Invocation& invocation) {
  inputs_.origins() = with_folders_opened(inputs_.origins(), invocation);
  inputs_.read_options().arc_tasks = true;
  inputs_.read_options().may_be_empty = false;
}

void refuse_pair(const Entry& entry) {
  if (!entry.pair || !entry.pair->output) return;
  throw InputError("this is a pair of grids; choose one with --field input or --field output");
}

Status answer_each_grid(Invocation& invocation, const Answer& answer) {
  GridInputs grids(invocation);
  return answer_each(invocation, grids.inputs(), [&](const Entry& entry, Reply& reply) {
    refuse_pair(entry);
    answer(entry, reply);
  });
}

}  // namespace quadrille::cli
