// Splits each line into headings, words and numbers, and notes what stands before each value.
#include "donut/debugger/why/printout.hpp"

#include "donut/debugger/mistakes/no_route.hpp"
#include "donut/solver/model/text.hpp"

#include <cctype>
#include <memory>

namespace donut {
namespace {

using Words = std::initializer_list<std::string_view>;

constexpr std::string_view digits = "0123456789";
constexpr std::hash<std::string_view> hash;

bool is_alphanumeric(char c) { return std::isalnum(static_cast<unsigned char>(c)) != 0; }

bool is_among(std::string_view word, Words words) { return std::ranges::count(words, word) > 0; }

/// How many of these characters the text has in a row, from `start` on.
std::size_t run_of(std::string_view characters, std::string_view text, std::size_t start = 0) {
    text.remove_prefix(std::min(start, text.size()));
    return std::min(text.find_first_not_of(characters), text.size());
}

/// The length of the one among these words that the text starts with, or 0.
std::size_t length_of(std::span<const std::string_view> words, std::string_view text) {
    const auto found = std::ranges::find_if(words, [&](std::string_view word) {
        return text.starts_with(word) && (text == word || !is_alphanumeric(text[word.size()]));
    });
    return found != words.end() ? found->size() : 0;
}

enum class Sort : std::uint8_t { heading, word, value, time, other };

struct Token {
    Sort sort;
    std::string_view text;
    int part = 0; ///< Of a heading.
};

/// "part 2", "part_two", "partii" or "star 2". "answer 2" is a heading, but "answer: 2" is not.
std::optional<Token> heading_at(std::string_view text) {
    for (const std::string_view name : {"part", "star", "answer", "solution"}) {
        if (text.starts_with(name)) {
            const std::size_t end =
                name.size() + run_of(name == "part" ? " _-" : " ", text, name.size());
            const std::size_t one = length_of(Words{"1", "one", "a", "i"}, text.substr(end));
            const std::size_t two = length_of(Words{"2", "two", "b", "ii"}, text.substr(end));
            const Token heading{Sort::heading, text.substr(0, end + one + two), one > 0 ? 1 : 2};
            return one + two > 0 ? std::optional(heading) : std::nullopt;
        }
    }
    return std::nullopt;
}

/// The text starts with a digit, or with a minus and a digit.
Token number_at(std::string_view text, Commas commas) {
    if (text.starts_with("0x")) {
        return {Sort::other, text.substr(0, 2 + run_of("0123456789abcdef", text, 2))};
    }
    std::size_t size = 1 + run_of(digits, text, 1);
    const auto digits_after = [&](char mark) {
        return text.substr(size).starts_with(mark) ? run_of(digits, text, size + 1) : 0;
    };
    const bool may_have_thousands = commas == Commas::join && size <= 3;
    while (may_have_thousands && digits_after(',') == 3) {
        size += 4;
    }
    // 396.0 is a whole number, but 0.0 is the time of a quick solver.
    const std::size_t decimals = digits_after('.');
    if (decimals > run_of("0", text, size + 1) || (decimals > 0 && text.starts_with("0."))) {
        return {Sort::other, text.substr(0, size + 1 + decimals)};
    }
    size += decimals > 0 ? 1 + decimals : 0;

    const std::size_t unit_at = size + (text.substr(size).starts_with(' ') ? 1 : 0);
    const std::size_t unit = length_of(
        Words{"ns", "us", "µs", "μs", "ms", "s", "sec", "secs", "seconds"}, text.substr(unit_at));
    const bool names_next_field = run_of("=:", text, unit_at + unit) > 0; // As in "396 ms=12".
    return unit > 0 && !names_next_field ? Token{Sort::time, text.substr(0, unit_at + unit)}
                                         : Token{Sort::value, text.substr(0, size)};
}

/// The token, headings aside, that starts at an offset into a text in lower case.
Token token_at(std::string_view text, std::size_t at, Commas commas) {
    const std::string_view rest = text.substr(at);
    const bool may_be_minus = rest[0] == '-' && (at == 0 || !is_alphanumeric(text[at - 1]));
    if (run_of(digits, rest, may_be_minus ? 1 : 0) > 0) {
        return number_at(rest, commas);
    }
    const std::size_t word = run_of("abcdefghijklmnopqrstuvwxyz", rest);
    if (word == 0) {
        return {Sort::other, rest.substr(0, 1)};
    }
    const std::size_t phrase = length_of(no_route_words, rest);
    return phrase > 0 ? Token{Sort::value, rest.substr(0, phrase)}
                      : Token{Sort::word, rest.substr(0, word)};
}

bool is_answer_word(const Token& token) {
    return is_among(token.text, {"answer", "result", "solution"});
}

/// The 1 of "result 1:" or "Answer #1:" numbers the line. That of "result: 1" is a value.
bool numbers_a_label(const Token& token, const Token& before) {
    const std::string_view between(std::to_address(before.text.end()),
                                   std::to_address(token.text.begin()));
    return is_answer_word(before) && is_among(token.text, {"1", "2"}) &&
           run_of(" #_(", between) == between.size();
}

/// Some(396) is as bare as 396, and "the answer is 396" names it as "answer: 396" does.
bool is_filler(const Token& token, std::span<const Token> before) {
    if (is_among(token.text, {"some", "just", "optional"})) {
        return true;
    }
    return !before.empty() &&
           (is_among(token.text, {"is", "found"}) || numbers_a_label(token, before.back()));
}

/// Whether a letter stands just before a value, or a comma joins it to another number.
bool is_embedded(std::string_view line, std::size_t at, std::size_t size) {
    const auto has_comma_and_digit = [](std::string text) {
        std::erase(text, ' ');
        return text.starts_with(',') && run_of(digits, text, 1) > 0;
    };
    constexpr std::size_t reach = 3;
    const std::string_view before = line.substr(at - std::min(at, reach), std::min(at, reach));
    return (!before.empty() && is_alphanumeric(before.back())) ||
           has_comma_and_digit({before.rbegin(), before.rend()}) ||
           has_comma_and_digit(std::string(line.substr(at + size, reach)));
}

/// The headings, words and values of a line.
std::vector<Token> tokens_of(std::string_view line, Commas commas) {
    std::vector<Token> tokens;
    for (std::size_t at = 0; at < line.size();) {
        const Token token = heading_at(line.substr(at)).value_or(token_at(line, at, commas));
        at += token.text.size();
        const bool is_skipped = token.sort == Sort::time || token.sort == Sort::other;
        if (!is_skipped && !is_filler(token, tokens)) {
            tokens.push_back(token);
        }
    }
    return tokens;
}

Answer number_of(const Token& token, Answer right) {
    std::string text(token.text.substr(0, token.text.find('.')));
    std::erase(text, ',');
    return as_answer(text, right);
}

std::optional<Look> look_under(int heading, int part) {
    if (heading == 0) {
        return std::nullopt;
    }
    return heading == part ? Look::heading : Look::other_heading;
}

/// What the values of a line share, headings aside: their look and the line's fingerprint.
Value common_to(const std::vector<Token>& line, Kind kind) {
    Value value{.kind = kind,
                .look = line.size() == 1 ? Look::bare : Look::ordinary,
                .is_named = kind.heading != 0};
    for (const Token& token : line) {
        value.look = is_answer_word(token) ? Look::answer_word : value.look;
        value.fingerprint = 31 * value.fingerprint + hash(token.text);
    }
    return value;
}

} // namespace

std::string text_of(const Run& run, Channel channel) {
    const std::string_view output = channel == Channel::out ? run.out : run.err;
    std::string text;
    for (std::size_t at = 0; at < output.size(); ++at) {
        const std::string_view rest = output.substr(at);
        if (rest.starts_with("\x1b[") || rest.starts_with("\x1b(")) {
            at += 2 + run_of("0123456789;:?", rest, 2);
        } else {
            text += rest[0];
        }
    }
    return text;
}

std::vector<Value> values_in(const TrialRun& one, Channel channel, Commas commas) {
    const int part = number(one.trial.maze.right.part);
    const std::string text = lower_case(text_of(one.run, channel));
    std::vector<Value> values;
    int heading_above = 0; // A heading alone on its line covers a bare value on the next.
    for (const std::string_view line : split(text, '\n')) {
        const std::vector<Token> tokens = tokens_of(line, commas);
        // What is known so far of the line's next value.
        Value next = common_to(tokens, {channel, tokens.size() == 1 ? heading_above : 0});
        next.line_start = line.data() - text.data();
        heading_above = tokens.size() == 1 ? tokens.front().part : 0;
        for (const Token& token : tokens) {
            if (token.sort == Sort::heading) {
                next.kind = {channel, token.part};
            } else if (token.sort == Sort::word) {
                // Labels count as one word. Of a column for each, one would fit by chance.
                next.kind = {channel, next.kind.heading,
                             hash(token.text.size() == 2 ? "label" : token.text)};
            } else {
                next.look = look_under(next.kind.heading, part).value_or(next.look);
                next.number = number_of(token, one.right());
                next.at = token.text.data() - text.data();
                next.is_zero = token.text == "0";
                next.is_embedded = is_embedded(line, next.at - next.line_start, token.text.size());
                next.ends_line = tokens.size() > 1 && &token == &tokens.back();
                values.push_back(next);
                next.kind.is_first = false;
            }
            next.is_named = token.sort == Sort::heading || is_answer_word(token);
        }
    }
    return values;
}

std::optional<Value> value_after(std::string_view mark, const TrialRun& one, Commas commas) {
    for (const Channel channel : {Channel::out, Channel::err}) {
        const std::string text = text_of(one.run, channel);
        const std::size_t start = std::min(text.rfind(mark), text.size()) + mark.size();
        const std::string rest = start < text.size() ? lower_case(text.substr(start)) : "";
        for (std::size_t at = 0; at < rest.size();) {
            const Token token = token_at(rest, at, commas);
            if (token.sort == Sort::value || token.sort == Sort::time) {
                const std::string_view between = std::string_view(rest).substr(0, at);
                return Value{.kind = {.channel = channel, .word = hash(between)},
                             .number = number_of(token, one.right()),
                             .at = start + at,
                             .is_named = run_of(" \t\r\n:=", between) == at};
            }
            at += token.text.size();
        }
    }
    return std::nullopt;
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
    line = line.substr(0, line.find_last_not_of(" \t\r") + 1);
    return std::string(line.substr(run_of(" \t", line)));
}

std::string line_of(const Value& value, const TrialRun& one) {
    return line_at(text_of(one.run, value.kind.channel), value.at);
}

} // namespace donut
