// Splits UTF-8 into characters, and has fmt escape the ones that are not safe to print.
#include "donut/solver/model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

namespace donut {
namespace {

/// A lead byte with the continuation bytes that it calls for. A byte out of place stands alone.
std::size_t first_character_size(std::string_view text) {
    const auto leading_ones = [&](std::size_t i) {
        return static_cast<std::size_t>(std::countl_one(static_cast<unsigned char>(text[i])));
    };
    std::size_t size = 1;
    while (size < std::min(leading_ones(0), text.size()) && leading_ones(size) == 1) {
        ++size;
    }
    return size;
}

} // namespace

std::string_view first_characters(std::string_view text, std::size_t count) {
    std::size_t size = 0;
    for (; count > 0 && size < text.size(); --count) {
        size += first_character_size(text.substr(size));
    }
    return text.substr(0, size);
}

std::size_t count_characters(std::string_view text) {
    std::size_t count = 0;
    for (; !text.empty(); ++count) {
        text.remove_prefix(first_character_size(text));
    }
    return count;
}

std::string printable(std::string_view text) {
    std::string shown;
    while (!text.empty()) {
        const std::string_view character = text.substr(0, first_character_size(text));
        text.remove_prefix(character.size());
        if (character[0] >= ' ' && character[0] <= '~') {
            shown += character[0];
        } else {
            const std::string quoted = fmt::format("{:?}", character);
            shown.append(quoted, 1, quoted.size() - 2);
        }
    }
    return shown;
}

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) {
        c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    }
    return lower;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> pieces;
    for (std::size_t start = 0; start <= text.size(); start += pieces.back().size() + 1) {
        pieces.push_back(text.substr(start, text.find(separator, start) - start));
    }
    return pieces;
}

std::string counted(std::int64_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

} // namespace donut
