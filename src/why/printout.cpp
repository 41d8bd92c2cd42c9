// Splits each line into words, and picks out the headings and the values.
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

bool is_answer_word(std::string_view word) {
    return is_among(word, {"answer", "result", "solution", "no answer", "no solution"});
}

/// The text is in lower case.
bool is_no_route_word(std::string_view text) {
    return is_among(text, {"none", "null", "nil", "undefined", "inf", "infinity", "nothing",
                           "unreachable", "impossible", "no route", "no path", "no way",
                           "no solution", "no answer", "not found"});
}

/// Drops colour codes, and ends each line with a line feed alone.
std::string plain_text(std::string_view output) {
    std::string text;
    for (std::size_t at = 0; at < output.size(); ++at) {
        const std::string_view rest = output.substr(at);
        if (rest.starts_with("\x1b[") || rest.starts_with("\x1b(")) {
            at = std::min(output.find_first_not_of("0123456789;:?", at + 2), output.size());
        } else if (!rest.starts_with("\r\n")) {
            text += rest[0] == '\r' ? '\n' : rest[0];
        }
    }
    return text;
}

struct Token {
    std::string text;
    std::size_t at = 0;
    bool follows_space = false;       ///< Whether just one space parts it from the token before.
    std::optional<Part> heading = {}; ///< Set if it is a heading, such as "part 2".

    bool is_number() const { return !text.empty() && (is_digit(text[0]) || text[0] == '-'); }
    bool is_value() const { return is_number() || is_no_route_word(text); }
};

/// Runs of letters and digits. A number goes on over a decimal point and commas between thousands.
std::vector<Token> words_of(const std::string& line, Commas commas) {
    std::vector<Token> words(1);
    for (std::size_t at = 0; at < line.size(); ++at) {
        Token& word = words.back();
        const bool between_digits =
            !word.text.empty() && is_digit(word.text.back()) && is_digit(line[at + 1]);
        const bool is_point = line[at] == '.' && between_digits;
        const bool is_minus = line[at] == '-' && word.text.empty() && is_digit(line[at + 1]);
        const bool groups_thousands =
            line[at] == ',' && between_digits && commas == Commas::join &&
            std::min(line.find_first_not_of(digits, at + 1), line.size()) == at + 4;
        if (std::isalnum(static_cast<unsigned char>(line[at])) != 0 || is_point || is_minus) {
            word.text += line[at];
        } else if (word.text.empty()) {
            word = {"", at + 1};
        } else if (!groups_thousands) {
            words.push_back({"", at + 1, line[at] == ' '});
        }
    }
    // Some(396) and Optional[396] are as bare as 396.
    std::erase_if(words, [](const Token& word) {
        return is_among(word.text, {"", "some", "just", "optional"});
    });
    return words;
}

std::optional<Part> part_named(std::string_view text) {
    if (is_among(text, {"part1", "partone", "parta", "parti", "star1", "answer1", "solution1"})) {
        return Part::one;
    }
    if (is_among(text, {"part2", "parttwo", "partb", "partii", "star2", "answer2", "solution2"})) {
        return Part::two;
    }
    return std::nullopt;
}

/// Joins the two words of a heading such as "part 2", and of a value such as "no path" or "no path
/// found".
std::vector<Token> joined(std::vector<Token> words) {
    std::vector<Token> tokens;
    for (Token& word : words) {
        const std::string last = tokens.empty() ? "" : tokens.back().text;
        // "Answer 2" is a heading, but "Answer: 2" is an answer.
        if ((word.follows_space || last == "part") && part_named(last + word.text)) {
            tokens.back().text += word.text;
        } else if (is_no_route_word(last + ' ' + word.text)) {
            tokens.back().text += ' ' + word.text;
        } else if (word.text != "found" || !last.starts_with("no ")) {
            tokens.push_back(std::move(word));
        }
        tokens.back().heading = part_named(tokens.back().text);
    }
    return tokens;
}

/// The value that a token stands for, with only its text and unit filled in.
std::optional<Value> value_of(const Token& token, const Token& next) {
    if (!token.is_number()) {
        return token.is_value() ? std::optional(Value{token.text}) : std::nullopt;
    }
    const std::string& text = token.text;
    const std::size_t end = std::min(text.find_first_not_of(digits, 1), text.size());
    const bool has_point = end < text.size() && text[end] == '.';
    const bool is_fraction =
        has_point && (text.find_first_not_of('0', end + 1) < text.size() || text.starts_with("0."));
    const bool has_suffix = !has_point && end < text.size();
    const std::string unit = has_suffix ? text.substr(end) : next.text;
    if (is_fraction || is_among(unit, {"ns", "us", "ms", "s", "sec", "secs", "seconds"})) {
        return std::nullopt;
    }
    Value value{text.substr(0, end)};
    value.has_unit = (has_suffix || (next.follows_space && !next.is_number())) && unit != "steps";
    return value;
}

/// In "77 (part 1), 396 (part 2)" each heading belongs to the value before it. This moves the
/// headings of such a line in front of their values.
void put_headings_first(std::span<Token> tokens) {
    const auto is_heading = [](const Token& token) { return token.heading.has_value(); };
    const auto first_value = std::ranges::find_if(tokens, &Token::is_value);
    if (tokens.empty() || !is_heading(tokens.back()) ||
        std::ranges::find_if(tokens, is_heading) < first_value) {
        return;
    }
    for (auto start = tokens.begin(); start != tokens.end();) {
        const auto heading = std::find_if(start, tokens.end(), is_heading);
        std::rotate(start, heading, heading + 1);
        start = heading + 1;
    }
}

/// Goes through the lines in order, since a heading such as "Part 2:" covers the lines below it.
struct LineScanner {
    Part part;
    Printout& printout;
    int line = 0;
    Heading section = Heading::none;
    bool section_starts_here = false;

    static Look look_of(std::span<const Token> tokens, Heading heading, bool heading_is_on_line) {
        if (heading == Heading::other_part) {
            return Look::other_part;
        }
        if (heading_is_on_line) {
            return Look::heading;
        }
        if (std::ranges::any_of(tokens, is_answer_word, &Token::text)) {
            return Look::answer_word;
        }
        return tokens.size() == 1 ? Look::bare : Look::ordinary;
    }

    bool is_called_answer(const Value& value, const Token& before, bool is_only_value) const {
        if (value.look <= Look::bare) {
            return value.look == Look::bare && section_starts_here;
        }
        const bool follows_its_name =
            before.heading || is_answer_word(before.text) || before.text == "is";
        const bool is_word_for_no_route = value.text[0] >= 'a';
        return (follows_its_name && !value.has_unit) || (is_word_for_no_route && is_only_value);
    }

    void scan(std::span<const Token> tokens, std::size_t line_start) {
        const bool has_one_value = std::ranges::count_if(tokens, &Token::is_value) == 1;
        const Token no_token;
        Heading heading = section;
        Look look = look_of(tokens, heading, false);
        std::string word_before;
        for (const Token& token : tokens) {
            const Token& before = &token == &tokens.front() ? no_token : *(&token - 1);
            const Token& next = &token == &tokens.back() ? no_token : *(&token + 1);
            if (token.heading) {
                heading = token.heading == part ? Heading::this_part : Heading::other_part;
                look = look_of(tokens, heading, true);
                section = &token == &tokens.back() ? heading : Heading::none;
                printout.has_this_parts_heading |= token.heading == part;
            } else if (std::optional<Value> value = value_of(token, next)) {
                value->at = line_start + token.at;
                value->line = line;
                value->words_on_line = static_cast<int>(tokens.size());
                value->word_before = word_before;
                value->heading = heading;
                value->look = look;
                value->is_called_answer = is_called_answer(*value, before, has_one_value);
                printout.values.push_back(std::move(*value));
            } else if (!token.is_number() && token.text.size() >= 3) {
                word_before = token.text.substr(0, 15); // Each value on the line gets a copy.
            }
        }
        section_starts_here = !tokens.empty() && tokens.back().heading;
    }
};

} // namespace

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) {
        c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
    }
    return lower;
}

bool means_no_route(std::string_view text) {
    return is_no_route_word(lower_case(text)) ||
           is_among(text, {"-1", "0", "2147483647", "4294967295", "9223372036854775807",
                           "18446744073709551615"});
}

Answer as_answer(std::string_view text, Answer right) {
    Steps steps = 0;
    const bool fits =
        std::from_chars(text.data(), text.data() + text.size(), steps).ec == std::errc{};
    return fits && (steps == right || !means_no_route(text)) ? Answer(steps) : std::nullopt;
}

Printout take_apart(std::string_view output, Part part, Commas commas) {
    Printout printout{plain_text(output)};
    const std::string_view text = printout.text;
    LineScanner scanner{part, printout};
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find('\n', start), text.size());
        std::vector<Token> tokens =
            joined(words_of(lower_case(text.substr(start, end - start)), commas));
        put_headings_first(tokens);
        ++scanner.line;
        scanner.scan(tokens, start);
        start = end + 1;
    }
    return printout;
}

std::string line_at(std::string_view text, std::size_t at) {
    constexpr std::size_t most = 200;
    const std::size_t start = at == 0 ? 0 : text.rfind('\n', at - 1) + 1;
    std::string_view line = text.substr(start, text.find('\n', at) - start);
    if (line.size() > most) {
        const std::size_t skipped = at - start - std::min(at - start, most / 4);
        return (skipped > 0 ? "…" : "") + std::string(line.substr(skipped, most / 2)) +
               (skipped + most / 2 < line.size() ? "…" : "");
    }
    line = line.substr(0, line.find_last_not_of(" \t") + 1);
    return std::string(line.substr(std::min(line.find_first_not_of(" \t"), line.size())));
}

} // namespace donut
