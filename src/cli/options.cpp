// Picks the command from the first argument, and makes sense of the words that are not flags.
#include "donut/cli/options.hpp"

#include "donut/cli/flags.hpp"
#include "donut/system/io.hpp"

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
    if (options.puzzle && (size || portals || loops || options.trap != nullptr)) {
        throw usage_error(topic, "--puzzle does not go with --size, --portals, --loops or --trap");
    }
    if (options.trap != nullptr && (size || portals || loops)) {
        throw usage_error(topic, "--trap does not go with --size, --portals or --loops");
    }
}

/// A flag that was given and makes sense only with --solver, or nothing.
std::string_view flag_for_solver(const Options& options) {
    for (const auto& [flag, is_given] :
         {std::pair("--timeout", options.timeout.has_value()),
          std::pair("--in-place", options.in_place), std::pair("--only", !options.only.empty()),
          std::pair("--answer-after", !options.answer_after.empty())}) {
        if (is_given) {
            return flag;
        }
    }
    return "";
}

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
    } else if (const std::string_view flag = flag_for_solver(options); !flag.empty()) {
        throw usage_error(topic, fmt::format("{} goes with --solver", flag));
    } else if (words.empty()) {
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
    const bool help_command = !arguments.empty() && arguments.front() == "help";
    arguments = arguments.subspan(help_command ? 1 : 0);
    const Topic& topic = pick_topic(arguments, help_command);
    options.command = topic.command;

    // Setting up the flags takes longer than solving a real input.
    const bool has_flags =
        std::ranges::any_of(arguments, [](auto& word) { return word[0] == '-'; });
    auto [words, listing, help, version] =
        has_flags || help_command ? read_flags(topic, arguments, options)
                                  : Remainder{{arguments.begin(), arguments.end()}, ""};
    if (help || help_command || version) {
        options.command = Command::print;
        options.text = version ? "donut " DONUT_VERSION "\n" : help_text(topic, listing);
    } else if (options.command == Command::generate) {
        check_generate(topic, words, options);
    } else {
        take_files(topic, std::move(words), options);
    }
    if (options.command == Command::why) {
        options.arguments.assign(arguments.begin(), arguments.end());
    }
}

} // namespace donut
