// Calls on <regex>, and splits a table into its cells.
#include "support/text.hpp"

#include "donut/solver/model/text.hpp"
#include "support/mazes.hpp"

#include <regex>

namespace donut::test {

bool is_found(const std::string& pattern, const std::string& text, Case letters) {
    const auto flags = letters == Case::is_ignored ? std::regex::ECMAScript | std::regex::icase
                                                   : std::regex::ECMAScript;
    return std::regex_search(text, std::regex(pattern, flags));
}

std::vector<std::string> find_all(const std::string& text, const std::string& pattern) {
    const std::regex regex(pattern);
    return {std::sregex_token_iterator(text.begin(), text.end(), regex, 1), {}};
}

std::string with_matches_replaced(const std::string& text, const std::string& pattern,
                                  const std::string& replacement) {
    return std::regex_replace(text, std::regex(pattern), replacement);
}

std::vector<TableRow> rows_of(const std::string& path) {
    std::vector<std::string> lines = split_lines(project_file("tests/" + path));
    std::erase_if(lines,
                  [](const std::string& line) { return line.empty() || line.starts_with("# "); });
    const std::vector<std::string_view> headings = split(lines.at(0), '\t');
    std::vector<TableRow> rows;
    for (const std::string& line : std::span(lines).subspan(1)) {
        const std::vector<std::string_view> cells = split(line, '\t');
        if (cells.size() != headings.size()) {
            throw std::runtime_error("a row has the wrong number of cells: " + line);
        }
        TableRow& row = rows.emplace_back();
        for (std::size_t column = 0; column < cells.size(); ++column) {
            row.emplace(headings[column], cells[column]);
        }
    }
    return rows;
}

} // namespace donut::test
