// Picks out the numbers, the words for "no route" and the mentions of a part, then chooses one.
#include "donut/trials/reply.hpp"

#include <cctype>
#include <charconv>
#include <span>

namespace donut {
namespace {

constexpr std::string_view digits = "0123456789";

bool is_alphanumeric(char c) { return std::isalnum(static_cast<unsigned char>(c)) != 0; }

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) {
        c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
    }
    return lower;
}

/// The lines that are not blank, trimmed and without their colour codes.
std::vector<std::string> plain_lines(std::string_view output) {
    std::vector<std::string> lines(1);
    for (std::size_t at = 0; at < output.size(); ++at) {
        if (output.substr(at).starts_with("\x1b[")) {
            at = std::min(output.find_first_not_of("0123456789;?", at + 2), output.size());
        } else if (output[at] == '\n' || output[at] == '\r') {
            lines.emplace_back();
        } else {
            lines.back() += output[at];
        }
    }
    for (std::string& line : lines) {
        line.erase(line.find_last_not_of(" \t") + 1).erase(0, line.find_first_not_of(" \t"));
        // A solver that counts in floating point ends its line with 396.0.
        line.resize(line.size() - (line.ends_with(".0") && !line.ends_with(" 0.0") ? 2 : 0));
    }
    std::erase(lines, "");
    return lines;
}

/// A word goes on over a decimal point, and takes a minus sign that stands before a digit.
std::vector<std::string> words_of(const std::string& line) {
    std::vector<std::string> words(1);
    for (std::size_t at = 0; at < line.size(); ++at) {
        const std::string& word = words.back();
        const bool after_digit = !word.empty() && digits.find(word.back()) != std::string::npos;
        const bool before_digit = digits.find(line[at + 1]) != std::string::npos;
        if (is_alphanumeric(line[at]) || (before_digit && line[at] == '.' && after_digit) ||
            (before_digit && line[at] == '-' && word.empty())) {
            words.back() += line[at];
        } else if (!word.empty()) {
            words.emplace_back();
        }
    }
    std::erase(words, "");
    return words;
}

bool is_whole_number(std::string_view word) {
    return word != "-" &&
           word.find_first_not_of(digits, word[0] == '-' ? 1 : 0) == std::string::npos;
}

bool is_bare(const std::string& line) { return is_whole_number(line) || means_no_route(line); }

enum class Kind : std::uint8_t { number, no_route, this_part, other_part };

struct Token {
    Kind kind;
    std::string word; ///< Empty for the mention of a part.
    const std::string* line;
};

void add_tokens(const std::string& line, Part part, std::vector<Token>& tokens) {
    const std::vector<std::string> words = words_of(lower_case(line));
    for (std::size_t i = 0; i < words.size(); ++i) {
        const std::string& word = words[i];
        const bool apart = word == "part" && i + 1 < words.size();
        const std::string joined = apart ? word + words[i + 1] : word;
        const bool one = joined == "part1" || joined == "partone";
        if (one || joined == "part2" || joined == "parttwo") {
            tokens.push_back(
                {one == (part == Part::one) ? Kind::this_part : Kind::other_part, "", &line});
            i += apart ? 1 : 0;
        } else if (is_whole_number(word)) {
            tokens.push_back({Kind::number, word, &line});
        } else if (means_no_route(word)) {
            tokens.push_back({Kind::no_route, word, &line});
        }
    }
}

/// The first number, or word for "no route", after the last mention that has one on its line.
const Token* after_mention(std::span<const Token> tokens) {
    const Token* found = nullptr;
    const std::string* open_line = nullptr;
    for (const Token& token : tokens) {
        if (token.word.empty()) {
            open_line = token.kind == Kind::this_part ? token.line : nullptr;
        } else if (token.line == open_line) {
            found = &token;
            open_line = nullptr;
        }
    }
    return found;
}

/// Where the part is a heading, what is printed for the other part is no answer to it.
const Token* last_number(std::span<const Token> tokens) {
    const bool headed = std::ranges::count(tokens, Kind::this_part, &Token::kind) > 0;
    const Token* found = nullptr;
    bool under_other = false;
    for (const Token& token : tokens) {
        under_other = token.word.empty() ? headed && token.kind == Kind::other_part : under_other;
        found = token.kind == Kind::number && !under_other ? &token : found;
    }
    return found;
}

} // namespace

bool means_no_route(std::string_view word) {
    constexpr std::array words{"none", "no route", "null", "nil", "undefined", "inf", "infinity"};
    constexpr std::array largest{"2147483647", "4294967295", "9223372036854775807",
                                 "18446744073709551615"};
    return word == "-1" || word == "0" || std::ranges::count(largest, word) > 0 ||
           std::ranges::count(words, lower_case(word)) > 0;
}

Answer as_answer(std::string_view word, Answer right) {
    Steps steps = 0;
    const bool fits =
        std::from_chars(word.data(), word.data() + word.size(), steps).ec == std::errc{};
    return fits && (steps == right || !means_no_route(word)) ? Answer(steps) : std::nullopt;
}

Reply read_reply(std::string_view output, Part part) {
    const std::vector<std::string> lines = plain_lines(output);
    std::vector<Token> tokens;
    for (const std::string& line : lines) {
        add_tokens(line, part, tokens);
    }
    const Token* found = after_mention(tokens);
    if (found == nullptr && lines.size() >= 2 &&
        std::all_of(lines.end() - 2, lines.end(), is_bare)) {
        const std::string& line = lines[lines.size() - (part == Part::one ? 2 : 1)];
        return {line, line};
    }
    found = found != nullptr ? found : last_number(tokens);
    return found != nullptr ? Reply{found->word, *found->line}
                            : Reply{"", lines.empty() ? "" : lines.back()};
}

} // namespace donut
