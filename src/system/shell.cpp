// Quotes words, and fills in paths.
#include "donut/system/shell.hpp"

#include <algorithm>
#include <cctype>

namespace donut {

bool is_plain_word(std::string_view text) {
    return !text.empty() && std::ranges::all_of(text, [](char c) {
        return std::isalnum(static_cast<unsigned char>(c)) != 0 ||
               std::string_view("/.-_").find(c) != std::string_view::npos;
    });
}

std::string shell_word(std::string_view text) {
    if (is_plain_word(text)) {
        return std::string(text);
    }
    std::string word = "'";
    for (const char c : text) {
        word += c == '\'' ? R"('\'')" : std::string(1, c);
    }
    return word + '\'';
}

std::string shell_command(std::span<const std::string> words) {
    std::string command;
    for (const std::string& word : words) {
        command.append(command.empty() ? "" : " ").append(shell_word(word));
    }
    return command;
}

std::string with_path(std::string command, std::string_view path) {
    for (std::size_t at = 0; (at = command.find("{}", at)) != std::string::npos;) {
        command.replace(at, 2, path);
    }
    return command;
}

std::string to_run_again(const std::string& command, std::string_view path) {
    if (command.find("{}") != std::string::npos) {
        return with_path(command, path);
    }
    const bool simple = command.find_first_of(";&|\n") == std::string::npos;
    return (simple ? command : '(' + command + ')') + " < " + std::string(path);
}

} // namespace donut
