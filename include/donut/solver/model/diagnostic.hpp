// What there is to say about an input: a message, and the place that it points at.
#pragma once

#include <exception>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace donut {

/// A position in the user's file: 1-based, in characters.
struct Place {
    int line = 0;
    int column = 0;
};

/// The part of a line around a fault, safe to print.
struct Excerpt {
    std::string before;
    std::string fault;
    std::string after;
};

struct Diagnostic {
    std::string message;
    std::optional<Place> place = {};
    Excerpt excerpt = {};
};

/// The reason why an input is refused.
struct InputError : std::exception {
    Diagnostic error;
    std::vector<Diagnostic> notes;

    explicit InputError(Diagnostic cause, std::vector<Diagnostic> remarks = {})
        : error(std::move(cause)), notes(std::move(remarks)) {}

    const char* what() const noexcept override { return error.message.c_str(); }
};

} // namespace donut
