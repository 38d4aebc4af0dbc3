#include "frame/parser.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>

#include "frame/suggestion.hpp"

namespace quadrille::cli {
namespace {

CLI::Option* declare(CLI::App& app, const Option& option) {
  const std::string names = option.alias.empty() ? option.name : option.name + "," + option.alias;
  if (option.value.empty()) return app.add_flag(names)->disable_flag_override();
  return app.add_option(names)->expected(1)->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
}

void check_values(const Option& option, const std::vector<std::string>& values) {
  if (option.required && values.empty()) {
    throw InputError(formatted("{} {} is required", option.name, option.value));
  }
  if (!option.repeats && !option.value.empty() && values.size() > 1) {
    throw InputError(formatted("{} is given more than once; give it once", option.name));
  }
  for (const std::string& value : values) {
    if (option.choices.empty() || std::ranges::count(option.choices, value) > 0) continue;
    throw InputError(formatted("{} cannot be {}; use {}", option.name, excerpt(value),
                               listed(option.choices, "or")));
  }
}

// What CLI11 did not take is an operand, unless it looks like an option.
std::vector<std::string> operands_of(const CLI::App& app, const std::vector<Option>& options) {
  std::vector<std::string> operands;
  bool options_ended = false;
  for (const std::string& word : app.remaining()) {
    if (options_ended || word.size() < 2 || word.front() != '-') {
      operands.push_back(word);
    } else if (!(options_ended = word == "--")) {
      std::vector<std::string> names(options.size());
      std::ranges::transform(options, names.begin(), &Option::name);
      throw InputError(unknown_word("option", word.substr(0, word.find('=')), names));
    }
  }
  return operands;
}

}  // namespace

Arguments parse_arguments(const Command& command, std::span<const std::string> words) {
  const std::vector<Option> options = all_options(command);
  CLI::App app;
  app.set_help_flag();
  app.allow_extras();
  std::vector<const CLI::Option*> declared;
  for (const Option& option : options) declared.push_back(declare(app, option));
  try {
    app.parse(std::vector<std::string>(words.rbegin(), words.rend()));
  } catch (const CLI::Error& error) {
    const std::string_view message = error.what();
    throw InputError(message.ends_with("missing")
                         ? formatted("{} needs a value", message.substr(0, message.find(':')))
                         : std::string(message));
  }

  Arguments arguments{.operands = operands_of(app, options)};
  if (command.operands.empty() && !arguments.operands.empty()) {
    throw InputError(formatted("{} is not expected; this command takes only options",
                               excerpt(arguments.operands.front())));
  }
  for (std::size_t i = 0; i < options.size(); ++i) {
    const std::vector<std::string>& values = declared[i]->results();
    check_values(options[i], values);
    if (!values.empty()) arguments.options[options[i].name] = values;
  }
  return arguments;
}

}  // namespace quadrille::cli
