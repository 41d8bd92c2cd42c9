// Picks the command, and has CLI11 read the rest of the arguments.
//
// Each command has a flat App of its own. With subcommands, CLI11 would take the second file in
// `donut a.txt route` for one, and set up all five every time.
#include "donut/cli/options.hpp"

#include "donut/cli/syntax.hpp"
#include "donut/output/shell.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace donut {
namespace {

std::optional<Command> command_named(std::string_view word) {
    for (std::size_t index = 0; index < command_names.size(); ++index) {
        if (command_names[index] == word) {
            return static_cast<Command>(index);
        }
    }
    return std::nullopt;
}

/// Takes the command's name, if there is one, off the front of the arguments.
Command take_command(std::vector<std::string>& arguments) {
    const std::optional<Command> named =
        arguments.empty() ? std::nullopt : command_named(arguments[0]);
    if (named) {
        arguments.erase(arguments.begin());
    }
    return named.value_or(Command::solve);
}

/// `help COMMAND` is the same as `COMMAND --help`.
void turn_help_into_option(std::vector<std::string>& arguments) {
    if (arguments.empty() || arguments[0] != "help") {
        return;
    }
    arguments[0] = "--help";
    const bool has_topic = arguments.size() > 1 && !arguments[1].starts_with('-');
    if (has_topic && command_named(arguments[1])) {
        std::swap(arguments[0], arguments[1]);
    } else if (has_topic && arguments[1] != "help") {
        throw InputError({fmt::format("no command named '{}'; they are {}", arguments[1],
                                      fmt::join(command_names, ", "))});
    }
}

When color_in(const CLI::App& app) {
    const std::vector<std::string>& given = app.get_option("--color")->results();
    if (given.empty() || (given.back() != "always" && given.back() != "never")) {
        return When::automatic;
    }
    return given.back() == "always" ? When::always : When::never;
}

/// With no file, a pipe is read. Waiting at a terminal would look like a hang.
void default_to_standard_input(Options& options) {
    const bool needs_maze = options.solver.empty() && options.command != Command::generate;
    if (!needs_maze || !options.files.empty()) {
        return;
    }
    if (is_terminal(Stream::in)) {
        std::vector<std::string> words = options.arguments;
        words.emplace_back("-");
        throw Slip(fmt::format("name a file, pipe a maze in, or run '{} {}' to paste one",
                               program_name(options.command), shell_command(words)));
    }
    options.files.emplace_back("-");
}

} // namespace

std::string program_name(Command command) {
    return command == Command::solve
               ? "donut"
               : "donut " + std::string(command_names.at(static_cast<std::size_t>(command)));
}

std::optional<std::string> read_options(std::vector<std::string> arguments, Options& options) {
    turn_help_into_option(arguments);
    options.command = take_command(arguments);
    options.arguments = std::move(arguments);
    CLI::App app;
    declare(app, options.command, options);
    try {
        app.parse(std::vector(options.arguments.rbegin(), options.arguments.rend()));
        refuse_empty_values(app, options);
        default_to_standard_input(options);
    } catch (const CLI::CallForVersion&) {
        return app.version() + '\n';
    } catch (const CLI::ParseError& error) {
        // Whether help or another error is thrown first differs between CLI11's versions.
        if (app.get_help_ptr()->count() > 0) {
            return help_text(app, options.command);
        }
        options.color = color_in(app);
        throw usage_error(error, app, options);
    }
    options.color = color_in(app);
    return std::nullopt;
}

} // namespace donut
