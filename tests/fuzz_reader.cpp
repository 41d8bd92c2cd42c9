// A libFuzzer target for the reading of a solver's runs. Any outputs and statuses must give an
// answer or none for each run, quoted in a short line, and a question's texts must each find a
// value.
//
// The first byte picks the part, and whether the first piece is the text of --answer-after. A NUL
// ends each piece. A run is a byte for its status and two pieces, for its outputs. In those, '@'
// and '$' stand for the two answers, so that columns which follow the mazes are easy to come by.
#include "donut/debugger/why/reader.hpp"
#include "donut/output/shell.hpp"
#include "donut/solver/model/text.hpp"
#include "support/printouts.hpp"

#include <cstdlib>

namespace {

using namespace donut;

const std::vector<test::Answers> mazes{{8, 8}, {12, 12}, {14, 22}, {58, {}}, {0, 0}, {524, 5570}};

std::string with_answers(std::string_view piece, const test::Answers& maze) {
    std::string text;
    for (const char c : piece) {
        const Answer answer = c == '@' ? maze.first : maze.second;
        text += c == '@' || c == '$' ? std::to_string(answer.value_or(-1)) : std::string(1, c);
    }
    return text;
}

bool is_sound(const Reading& reading, const std::vector<TrialRun>& runs) {
    const auto is_short_line = [](const Attempt& one) {
        const std::optional<Quote>& quote = one.quote;
        return !quote || (!quote->line.empty() && quote->line.size() <= 200 &&
                          quote->line.find('\n') == std::string::npos);
    };
    const auto gives_useful_text = [&](const Diagnostic& note) {
        const std::string& advice = note.message;
        const std::string text = advice.substr(advice.find("--answer-after ") + 15);
        // Any other is in quotes for the shell.
        return !is_plain_word(text) ||
               std::ranges::any_of(read_answers(runs, text).attempts, &Attempt::answered);
    };
    return reading.attempts.size() == runs.size() &&
           std::ranges::all_of(reading.attempts, is_short_line) &&
           (!reading.question || std::ranges::all_of(reading.question->notes, gives_useful_text));
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string input(data, data + size);
    const std::vector<std::string_view> pieces = split(input, '\0');
    if (pieces.size() < 3 || pieces[0].empty()) {
        return 0;
    }
    const Part part = (data[0] & 1U) == 0 ? Part::one : Part::two;
    std::vector<TrialRun> runs;
    for (std::size_t at = 1; at + 1 < pieces.size() && runs.size() < 20; at += 2) {
        const test::Answers& maze = mazes[runs.size() % mazes.size()];
        const std::string_view out = pieces[at].empty() ? "0" : pieces[at];
        const std::array<std::optional<int>, 4> statuses{0, 0, 1, std::nullopt};
        runs.push_back(
            test::run_on(maze, part,
                         {statuses[static_cast<unsigned char>(out[0]) % statuses.size()],
                          with_answers(out.substr(1), maze), with_answers(pieces[at + 1], maze)}));
    }
    if (!is_sound(read_answers(runs, (data[0] & 2U) == 0 ? "" : pieces[0].substr(1)), runs)) {
        std::abort();
    }
    return 0;
}
