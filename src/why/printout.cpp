// Splits the output into lines and words, and picks out the values and the headings.
#include "donut/why/printout.hpp"

#include <cctype>
#include <charconv>
#include <span>

namespace donut {
namespace {

constexpr std::string_view digits = "0123456789";

bool is_digit(char c) { return c >= '0' && c <= '9'; }

bool is_among(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::count(words, word) > 0;
}

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) {
        c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
    }
    return lower;
}

std::vector<std::string> plain_lines(std::string_view output) {
    std::vector<std::string> lines(1);
    for (std::size_t at = 0; at < output.size(); ++at) {
        const std::string_view rest = output.substr(at);
        if (rest.starts_with("\x1b[") || rest.starts_with("\x1b(")) {
            at = std::min(output.find_first_not_of("0123456789;:?", at + 2), output.size());
        } else if (rest[0] != '\n' && rest[0] != '\r') {
            lines.back() += rest[0];
        } else if (!rest.starts_with("\r\n")) {
            lines.emplace_back();
        }
    }
    if (lines.back().empty()) {
        lines.pop_back();
    }
    for (std::string& line : lines) {
        line.erase(line.find_last_not_of(" \t") + 1).erase(0, line.find_first_not_of(" \t"));
    }
    return lines;
}

/// A number goes on over a decimal point and over commas between thousands, which are dropped.
std::vector<std::string> words_of(const std::string& line, Commas commas) {
    std::vector<std::string> words(1);
    for (std::size_t at = 0; at < line.size(); ++at) {
        std::string& word = words.back();
        const bool in_number = !word.empty() && is_digit(word.back());
        const bool before_digit = is_digit(line[at + 1]);
        const bool is_point = line[at] == '.' && in_number && before_digit;
        const bool is_minus = line[at] == '-' && word.empty() && before_digit;
        const bool groups_thousands =
            line[at] == ',' && in_number && commas == Commas::join &&
            std::min(line.find_first_not_of(digits, at + 1), line.size()) == at + 4;
        if (std::isalnum(static_cast<unsigned char>(line[at])) != 0 || is_point || is_minus) {
            word += line[at];
        } else if (!groups_thousands && !word.empty()) {
            words.emplace_back();
        }
    }
    std::erase(words, "");
    return words;
}

std::optional<Part> part_named(std::string_view words) {
    if (is_among(words, {"part1", "partone"})) {
        return Part::one;
    }
    return is_among(words, {"part2", "parttwo"}) ? std::optional(Part::two) : std::nullopt;
}

bool says_no_route(const std::string& word, const std::string& next) {
    return means_no_route(word) || is_among(word, {"unreachable", "impossible", "nothing"}) ||
           (word == "no" && is_among(next, {"route", "path", "way", "solution", "answer"})) ||
           (word == "not" && next == "found");
}

/// The word starts with a digit or a minus sign.
void read_number(const std::string& word, const std::string& next, Value& value) {
    const std::size_t end = std::min(word.find_first_not_of(digits, 1), word.size());
    const std::string rest = word.substr(end);
    const bool is_fraction =
        rest.starts_with('.') && rest.find_first_not_of('0', 1) != std::string::npos;
    const bool is_time = is_among(next, {"ns", "us", "ms", "s", "sec", "secs", "seconds"});
    value.text = is_fraction ? "" : word.substr(0, end);
    value.is_measure = is_fraction || is_time || (!rest.empty() && rest[0] != '.');
}

void add_values(std::span<const std::string> words, Value& value, Printout& printout) {
    for (std::size_t i = 0; i < words.size(); ++i) {
        const std::string& word = words[i];
        const std::string next = i + 1 < words.size() ? words[i + 1] : "";
        const bool is_number = is_digit(word[0]) || word[0] == '-';
        if (const std::optional<Part> part = part_named(word == "part" ? word + next : word)) {
            value.heading = part;
            printout.has_heading[number(*part) - 1] = true;
            i += word == "part" ? 1 : 0;
        } else if (is_number || says_no_route(word, next)) {
            value.text = word;
            value.is_measure = false;
            value.before = i > 0 ? words[i - 1] : "";
            if (is_number) {
                read_number(word, next, value);
            }
            printout.values.push_back(value);
            ++value.column;
        }
    }
}

} // namespace

bool means_no_route(std::string_view word) {
    return is_among(lower_case(word),
                    {"none", "no route", "null", "nil", "undefined", "inf", "infinity", "-1", "0",
                     "2147483647", "4294967295", "9223372036854775807", "18446744073709551615"});
}

Answer as_answer(std::string_view word, Answer right) {
    Steps steps = 0;
    const bool fits =
        std::from_chars(word.data(), word.data() + word.size(), steps).ec == std::errc{};
    return fits && (steps == right || !means_no_route(word)) ? Answer(steps) : std::nullopt;
}

Printout take_apart(std::string_view output, Commas commas) {
    Printout printout{plain_lines(output), {}};
    Value next{}; // Keeps the heading from line to line.
    for (const std::string& line : printout.lines) {
        next.column = 0;
        add_values(words_of(lower_case(line), commas), next, printout);
        ++next.line;
    }
    return printout;
}

} // namespace donut
