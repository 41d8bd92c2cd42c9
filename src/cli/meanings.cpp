// Compares a word with the parts and the commands.
#include "donut/cli/meanings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace donut {
namespace {

bool is_like_a_command(const std::string& word) {
    const auto is_meant = [&](std::string_view name) {
        return word == name || is_typo_for(word, name);
    };
    return is_meant("help") || std::ranges::any_of(command_names, is_meant);
}

/// As "solve" does in `donut solve input.txt`.
bool stands_where_a_command_would(const std::string& word, const Options& options) {
    const std::vector<std::string>& files = options.files;
    const bool is_all_letters =
        std::ranges::all_of(word, [](char c) { return c >= 'a' && c <= 'z'; });
    return is_all_letters && files.size() == 2 && word == files[0] && file_exists(files[1]);
}

} // namespace

bool is_typo_for(std::string_view typed, std::string_view meant) {
    while (!typed.empty() && meant.starts_with(typed.front())) {
        typed.remove_prefix(1);
        meant.remove_prefix(1);
    }
    while (!typed.empty() && meant.ends_with(typed.back())) {
        typed.remove_suffix(1);
        meant.remove_suffix(1);
    }
    const bool are_swapped =
        typed.size() == 2 && std::ranges::equal(typed, std::string(meant.rbegin(), meant.rend()));
    return are_swapped || std::max(typed.size(), meant.size()) == 1;
}

std::optional<int> part_meant_by(std::string_view word) {
    if (!word.ends_with('1') && !word.ends_with('2')) {
        return std::nullopt;
    }
    std::string stem(word.substr(0, word.size() - 1));
    std::erase_if(stem, [](char c) { return c == '-' || c == '='; });
    const bool names_part = stem.empty() || stem == "p" || stem == "part";
    return names_part ? std::optional(word.back() - '0') : std::nullopt;
}

std::string about_commands() {
    return fmt::format("a command goes first: {}", fmt::join(command_names, ", "));
}

std::optional<Diagnostic> other_meaning(const std::string& file, const Options& options) {
    if (options.command != Command::solve || file == "-" || file_exists(file)) {
        return std::nullopt;
    }
    if (const std::optional<int> part = part_meant_by(file)) {
        return Diagnostic{fmt::format("for that part alone, write -p {}", *part)};
    }
    if (is_like_a_command(file)) {
        return Diagnostic{about_commands()};
    }
    if (stands_where_a_command_would(file, options)) {
        return Diagnostic{about_commands() + "; to solve, give none"};
    }
    return std::nullopt;
}

} // namespace donut
