// Quotes words, and fills in paths.
#include "donut/output/shell.hpp"

#include "donut/solver/model/text.hpp"

#include <fmt/format.h>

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
    // A character that cannot be printed, such as a newline, is left for printf to make.
    const bool needs_printf = printable(text) != text;
    std::string word;
    for (const char c : text) {
        if (needs_printf && (c < ' ' || c > '~' || c == '\\')) {
            word += fmt::format("\\0{:03o}", static_cast<unsigned char>(c));
        } else {
            word += c == '\'' ? R"('\'')" : std::string(1, c);
        }
    }
    return needs_printf ? "\"$(printf %b '" + word + "')\"" : '\'' + word + '\'';
}

std::string shell_path(const std::string& path) {
    return shell_word(path.starts_with('-') && path != "-" ? "./" + path : path);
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
    const std::string filled = with_path(command, path);
    const bool needs_input = filled == command;
    // A redirection after several commands, or after a comment, would not reach them all.
    const bool needs_own_shell = printable(filled) != filled ||
                                 (needs_input && filled.find_first_of(";&|#") != std::string::npos);
    return (needs_own_shell ? "sh -c " + shell_word(filled) : filled) +
           (needs_input ? " < " + std::string(path) : "");
}

} // namespace donut
