// The part of ArrayReader that makes items of ARC tasks and their pairs.
#include "base/format.hpp"
#include "grid/reading/arc_tasks.hpp"
#include "grid/reading/array_reader.hpp"

namespace quadrille {

// --field input and --field output take that grid of each pair by itself.
bool ArrayReader::reads_tasks() const {
  const std::string& field = source_.options.field;
  return source_.options.arc_tasks && (field.empty() || field == "input" || field == "output");
}

// Returns false if the object is neither a task nor a pair.
bool ArrayReader::collect_pairs(std::uint32_t token) {
  if (!reads_tasks()) return false;
  const Value& value = scanner_.value();
  if (is_task(value, token)) {
    collect_task(token, "");
    return true;
  }
  if (!source_.options.field.empty() || !member_of(value, token, "input")) return false;
  found_.push_back({.token = token, .pair = claimed_place(value, token)});
  return true;
}

void ArrayReader::collect_task(std::uint32_t token, std::string_view id) {
  const Value& value = scanner_.value();
  for (FoundPair& pair : pairs_of_task(value, token, id)) {
    const auto output = member_of(value, pair.token, "output");
    if (source_.options.field == "output" && (!output || value.text(*output) == "null")) continue;
    found_.push_back({.token = pair.token, .pair = std::move(pair.place)});
  }
}

void ArrayReader::build_pair(const Found& found, Item& item) {
  const Value& value = scanner_.value();
  const std::string& field = source_.options.field;
  item.line = value.tokens[found.token].line;
  item.pair = {*found.pair};
  if (!found.pair->split.empty()) item.name = found.pair->name();
  item.text = found.token == 0 ? value.written : "";

  const auto build_member = [&](std::string_view key, SymbolGrid& grid) {
    const std::string what =
        formatted("the {} of {}", key, item.name.empty() ? "the pair" : item.name);
    const auto member = member_of(value, found.token, key);
    if (!member) throw InputError(formatted("{} is missing; add the key '{}'", what, key));
    try {
      build(*member, grid);
    } catch (const InputError& error) {
      throw LineError(value.tokens[*member].line, formatted("in {}, {}", what, error.what()));
    }
  };
  build_member(field.empty() ? "input" : field, item.grid);
  const auto output = member_of(value, found.token, "output");
  if (field.empty() && output && value.text(*output) != "null") {
    build_member("output", item.pair->output.emplace());
  }
}

}  // namespace quadrille
