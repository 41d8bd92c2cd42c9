// Follows a command's quotes, so as to step out of them around the path.
#include "donut/output/shell.hpp"

#include <algorithm>
#include <cctype>

namespace donut {

std::string shell_word(std::string_view text) {
    if (std::ranges::all_of(text, [](unsigned char c) {
            return std::isalnum(c) != 0 || c == '/' || c == '.' || c == '-' || c == '_';
        })) {
        return std::string(text);
    }
    std::string word = "'";
    for (const char c : text) {
        word += c == '\'' ? R"('\'')" : std::string(1, c);
    }
    return word + '\'';
}

std::string with_path(std::string_view command, std::string_view path) {
    const std::string word = shell_word(path);
    std::string filled;
    std::string closers = ")"; // What would end each quote or bracket that is open.
    for (std::size_t at = 0; at < command.size(); ++at) {
        const std::string_view rest = command.substr(at);
        const char closer = closers.back();
        if (rest.starts_with("{}")) {
            const std::string quote(closer != ')' && word != path ? 1 : 0, closer);
            filled.append(quote).append(word).append(quote);
            ++at;
            continue;
        }
        filled += rest[0];
        if (rest[0] == closer && closers.size() > 1) {
            closers.pop_back();
        } else if (closer != '\'' && rest.size() > 1 &&
                   (rest[0] == '\\' || rest.starts_with("$("))) {
            closers += rest[0] == '$' ? ")" : "";
            filled += command[++at];
        } else if (closer == ')' &&
                   std::string_view("'\"(").find(rest[0]) != std::string_view::npos) {
            closers += rest[0] == '(' ? ')' : rest[0];
        }
    }
    return filled;
}

std::string to_run_again(std::string_view command, std::string_view path) {
    if (command.find("{}") != std::string_view::npos) {
        return with_path(command, path);
    }
    const bool simple = command.find_first_of(";&|\n") == std::string_view::npos;
    return (simple ? std::string(command) : '(' + std::string(command) + ')') + " < " +
           shell_word(path);
}

} // namespace donut
