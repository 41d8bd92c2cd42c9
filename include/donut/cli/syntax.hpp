// The command line as CLI11 sees it: what each command takes, and the words for help and for slips.
//
// CLI11 alone reads the arguments. The help and the errors are worded from what it then holds, and
// only when they are needed. It takes long to compile, so only these few files include it.
#pragma once

#include "donut/cli/options.hpp"

#include <CLI/CLI.hpp>

namespace donut {

/// Adds the command's options, which CLI11 then reads into `options`. Of an option with a value,
/// `option_text` is its name in the help, such as N, and `type_name` says what it has to be.
void declare(CLI::App& app, Command command, Options& options);

/// With commas between.
std::string trap_names();

/// A value that its option does not take.
struct BadValue : CLI::ParseError {
    const CLI::Option* option;
    std::string text;

    BadValue(const CLI::Option* given_to, std::string value)
        : CLI::ParseError("bad value", CLI::ExitCodes::ValidationError), option(given_to),
          text(std::move(value)) {}
};

/// A fault that is already in donut's words.
struct Slip : CLI::ParseError {
    explicit Slip(const std::string& message)
        : CLI::ParseError(message, CLI::ExitCodes::ValidationError) {}
};

/// The words that CLI11 could give to no option or positional.
struct Leftovers {
    std::vector<std::string> options;
    std::vector<std::string> files;
};

Leftovers leftovers_in(const CLI::App& app);

/// At most 80 columns by 30 lines. From help.cpp.
std::string help_text(const CLI::App& app, Command command);

// From usage_error.cpp.

/// Throws Slip for `--flag=`, where CLI11 takes the next word for the value.
void refuse_empty_values(const CLI::App& app, const Options& options);

/// Names the word at fault, and says what to type.
InputError usage_error(const CLI::ParseError& error, const CLI::App& app, const Options& options);

} // namespace donut
