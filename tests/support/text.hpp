// Regular expressions and tables. <regex> is slow to compile, so only text.cpp includes it.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace donut::test {

enum class Case : std::uint8_t { matters, is_ignored };

bool is_found(const std::string& pattern, const std::string& text, Case letters = Case::matters);

/// The first group of each match.
std::vector<std::string> find_all(const std::string& text, const std::string& pattern);

std::string with_matches_replaced(const std::string& text, const std::string& pattern,
                                  const std::string& replacement);

/// Its cells, by the headings of their columns.
using TableRow = std::map<std::string, std::string>;

/// The rows of a file under tests/, which has tabs between its cells and headings on its first
/// line. Blank lines and those that start with "# " are left out.
std::vector<TableRow> rows_of(const std::string& path);

} // namespace donut::test
