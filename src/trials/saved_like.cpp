// Writes the maze out again, a line at a time.
#include "donut/trials/saved_like.hpp"

#include "donut/parse/lines.hpp"

namespace donut {

std::string saved_like(std::string_view file, std::string_view maze) {
    const auto has = [&](std::string_view text) { return file.find(text) != std::string::npos; };
    const std::size_t first = file.find_first_not_of(
        "\r\n", file.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
    const std::size_t last = file.find_last_not_of("\r\n");
    const std::string line_end = has("\r\n") ? "\r\n" : "\n";
    const bool all_trimmed = !has(' ' + line_end);
    const bool last_trimmed = file[last] != ' ';

    std::string text(file.substr(0, first));
    while (!maze.empty()) {
        std::string_view line = maze.substr(0, maze.find('\n'));
        maze.remove_prefix(line.size() + 1);
        if (all_trimmed || (maze.empty() && last_trimmed)) {
            line = line.substr(0, line.find_last_not_of(' ') + 1);
        }
        text.append(line).append(maze.empty() ? file.substr(last + 1) : line_end);
    }
    return text;
}

} // namespace donut
