// Lays out a heading for each diagnostic, and quotes the line under an error.
#include "donut/output/messages.hpp"

#include "donut/solver/model/text.hpp"

#include <fmt/format.h>

namespace donut {
namespace {

std::string heading(std::string_view source, const Diagnostic& what, std::string_view kind,
                    Paint paint) {
    std::string where = printable(source);
    if (what.place) {
        where += fmt::format(":{}:{}", what.place->line, what.place->column);
    }
    return fmt::format("{} {} {}\n", paint("1", where + ':'), kind, printable(what.message));
}

std::string quotation(Place place, const Excerpt& excerpt, Paint paint) {
    const std::string gutter = fmt::format("{:5}", place.line);
    std::string caret(std::max<std::size_t>(1, count_characters(excerpt.fault)), '~');
    caret.front() = '^';
    return fmt::format("{} | {}{}{}\n{:{}} | {:{}}{}\n", gutter, excerpt.before,
                       paint("1;31", excerpt.fault), excerpt.after, "", gutter.size(), "",
                       count_characters(excerpt.before), paint("1;31", caret));
}

} // namespace

std::string error_message(std::string_view source, const InputError& refusal, Paint paint) {
    std::string text = heading(source, refusal.error, paint("1;31", "error:"), paint);
    if (refusal.error.place) {
        text += quotation(*refusal.error.place, refusal.error.excerpt, paint);
    }
    for (const Diagnostic& note : refusal.notes) {
        text += note_message(source, note, paint);
    }
    return text;
}

std::string note_message(std::string_view source, const Diagnostic& note, Paint paint) {
    return heading(source, note, paint("1;36", "note:"), paint);
}

} // namespace donut
