// Picks the command from the first argument, and makes sense of the words that are not flags.
#include "donut/cli/options.hpp"

#include "donut/cli/flags.hpp"
#include "donut/cli/system.hpp"

#include <fmt/format.h>

#include <utility>

namespace donut {
namespace {

void check_generate(const Topic& topic, const std::vector<std::string>& words,
                    const Options& options) {
    if (!words.empty()) {
        throw usage_error(topic,
                          fmt::format("generate takes only options, not '{}'", words.front()));
    }
    const auto& [size, portals, loops] = options.request;
    if (options.trap != nullptr && (size || portals || loops)) {
        throw usage_error(topic, "--trap does not go with --size, --portals or --loops");
    }
}

void take_claim(const Topic& topic, std::vector<std::string>& words, Options& options) {
    if (words.empty()) {
        throw usage_error(topic, "why needs the answer that your solver gives");
    }
    options.claimed = to_number<Steps>(words.front());
    if (options.claimed == unreached ||
        (!options.claimed && words.front() != "none" && words.front() != "no route")) {
        throw usage_error(
            topic, fmt::format("ANSWER is a number of steps or 'none', not '{}'", words.front()));
    }
    if (!options.part) {
        throw usage_error(topic,
                          "why needs -p 1 or -p 2: a wrong part 2 is often the right part 1");
    }
    words.erase(words.begin());
}

void take_files(const Topic& topic, std::vector<std::string> words, Options& options) {
    if (options.level && std::exchange(options.part, Part::two) == Part::one) {
        throw usage_error(topic, "--level needs part 2; part 1 has no levels");
    }
    if (words.size() > 1 && options.command != Command::solve) {
        throw usage_error(topic,
                          fmt::format("{} takes one file, not {}", topic.name, words.size()));
    }
    if (words.empty() && is_terminal(stdin)) {
        throw usage_error(topic, "name a file, or pipe a maze to standard input");
    }
    options.files = words.empty() ? std::vector<std::string>{"-"} : std::move(words);
}

std::string command_suggestion(std::string_view word) {
    std::vector<std::string> names{"help", "--version"};
    for (const Topic& topic : topics().subspan(1)) {
        names.emplace_back(topic.name);
    }
    return suggestion(word, names);
}

/// Takes the command, if there is one, off the front of the arguments.
const Topic& pick_topic(std::span<const std::string>& arguments, bool for_help) {
    const Topic& solving = topics().front();
    if (arguments.empty() || arguments.front().starts_with('-')) {
        return solving;
    }
    const std::string& word = arguments.front();
    if (const Topic* topic = find_topic(word)) {
        arguments = arguments.subspan(1);
        return *topic;
    }
    const std::string meant =
        word == "solve" ? "; solving needs no command" : command_suggestion(word);
    if (for_help ? word != "help" : !meant.empty() && !file_exists(word)) {
        throw usage_error(solving,
                          fmt::format("no {} named '{}'{}",
                                      for_help ? "command" : "file or command", word, meant));
    }
    return solving;
}

} // namespace

void read_options(std::span<const std::string> arguments, Options& options) {
    const bool help_command = !arguments.empty() && arguments.front() == "help";
    arguments = arguments.subspan(help_command ? 1 : 0);
    const Topic& topic = pick_topic(arguments, help_command);
    options.command = topic.command;

    auto [words, listing, help, version] = read_flags(topic, arguments, options);
    if (help || help_command || version) {
        options.command = Command::print;
        options.text = version ? "donut " DONUT_VERSION "\n" : help_text(topic, listing);
    } else if (options.command == Command::generate) {
        check_generate(topic, words, options);
    } else {
        if (options.command == Command::why) {
            take_claim(topic, words, options);
        }
        take_files(topic, std::move(words), options);
    }
}

} // namespace donut
