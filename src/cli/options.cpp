// Picks the command from the first argument, and makes sense of the words that are not flags.
#include "donut/cli/options.hpp"

#include "donut/cli/flags.hpp"
#include "donut/debugger/mistakes/no_route.hpp"
#include "donut/system/io.hpp"

#include <fmt/format.h>

#include <utility>

namespace donut {
namespace {

void take_claim(const Topic& topic, std::vector<std::string>& words, Options& options) {
    const std::string word = words.empty() ? "" : words.front();
    const Answer steps = to_number<Steps>(word);
    const bool is_answer = steps || means_no_route(word);
    if (!options.solver.empty()) {
        if (is_answer && !file_exists(word)) {
            throw usage_error(topic, "why takes ANSWER or --solver, not both");
        }
        if (options.in_place && (words.empty() || word == "-")) {
            throw usage_error(topic, "--in-place needs FILE: the file that your solver reads");
        }
    } else if (!is_answer && (words.empty() || word == "-" || file_exists(word))) {
        throw usage_error(topic, "why needs --solver, or the answer that your solver gives");
    } else if (!is_answer) {
        throw usage_error(topic,
                          fmt::format("ANSWER is a number of steps or 'none', not '{}'", word));
    } else {
        options.claim = word;
        options.claimed = steps == unreached ? std::nullopt : steps;
        words.erase(words.begin());
    }
    if (!options.part) {
        throw usage_error(topic,
                          "why needs -p 1 or -p 2: a wrong part 2 is often the right part 1");
    }
}

void take_files(const Topic& topic, std::vector<std::string> words, Options& options) {
    if (options.command == Command::why) {
        take_claim(topic, words, options);
    }
    if (options.level && std::exchange(options.part, Part::two) == Part::one) {
        throw usage_error(topic, "--level needs part 2; part 1 has no levels");
    }
    if (options.command == Command::draw || options.command == Command::graph) {
        options.part = options.part.value_or(Part::one);
        options.list |= options.json;
    }
    if (words.size() > 1 && options.command != Command::solve) {
        throw usage_error(topic,
                          fmt::format("{} takes one file, not {}", topic.name, words.size()));
    }
    if (words.empty() && options.solver.empty()) {
        if (is_terminal(Stream::in)) {
            throw usage_error(topic, "name a file, or pipe a maze to standard input");
        }
        words.emplace_back("-");
    }
    options.files = std::move(words);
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
    if (!for_help && file_exists(word)) {
        return solving;
    }
    const std::string meant =
        word == "solve" ? "; solving needs no command" : command_suggestion(word);
    if (for_help ? word != "help" : !meant.empty()) {
        throw usage_error(solving,
                          fmt::format("no {} named '{}'{}",
                                      for_help ? "command" : "file or command", word, meant));
    }
    return solving;
}

} // namespace

void read_options(std::span<const std::string> arguments, Options& options) {
    options.color = color_in(arguments);
    options.help = !arguments.empty() && arguments.front() == "help";
    arguments = arguments.subspan(options.help ? 1 : 0);
    const Topic& topic = pick_topic(arguments, options.help);
    options.command = topic.command;
    std::vector<std::string> words = read_flags(topic, arguments, options);
    if (options.help || options.version) {
        options.command = Command::print;
        options.text =
            options.version ? "donut " DONUT_VERSION "\n" : help_text(topic, flag_listing(topic));
    } else if (options.command != Command::generate) {
        take_files(topic, std::move(words), options);
    } else if (!words.empty()) {
        throw usage_error(topic,
                          fmt::format("generate takes only options, not '{}'", words.front()));
    }
    if (options.command == Command::why) {
        options.arguments.assign(arguments.begin(), arguments.end());
    }
}

} // namespace donut
