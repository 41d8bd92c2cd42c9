// Finds the values that follow the mazes, and reads the best track.
#include "donut/why/reader.hpp"

#include <fmt/format.h>

#include <ranges>

namespace donut {
namespace {

/// Bounds the time and memory that a flood of numbers can take.
constexpr std::size_t most_tracks_of_a_stream = 128;

Quote quote_of(const Value& value, const Printout& printout, bool on_standard_error) {
    return {line_at(printout.text, value.at), value.line, on_standard_error};
}

/// The first value after the last place where the text stands.
const Value* find_after(const Printout& printout, const std::string& text) {
    const std::size_t at = printout.text.rfind(text);
    if (at == std::string::npos) {
        return nullptr;
    }
    const auto found = std::ranges::lower_bound(printout.values, at + text.size(), {}, &Value::at);
    return found != printout.values.end() ? &*found : nullptr;
}

/// The words before a value on its line, back to any number, if --answer-after would find it so.
std::string text_before(const Value& value, const Printout& printout) {
    const std::string_view before = std::string_view(printout.text).substr(0, value.at);
    const std::string_view words = before.substr(before.find_last_of("\n0123456789") + 1);
    const std::string text = line_at(words, 0);
    const Value* found = text.empty() ? nullptr : find_after(printout, text);
    return found != nullptr && found->at == value.at ? text : "";
}

/// "Part 2: 396" is this part's by its heading. A bare "396" has to show it on some maze.
bool is_known_to_be_this_part(const RankedTrack& one) {
    return one.sample->heading == Heading::this_part ||
           (one.claim == Claim::sure && one.near_this_part > one.near_other_part);
}

} // namespace

Reader::Streams Reader::streams_of(const Run& run) const {
    return {IndexedPrintout(take_apart(run.out, part_, commas_)),
            IndexedPrintout(take_apart(run.err, part_, commas_))};
}

const Value* Reader::find(const Track& track, const Streams& streams, const Run& run) const {
    const IndexedPrintout& stream = streams[track.on_standard_error ? 1 : 0];
    if (track.position) {
        return stream.find(*track.position);
    }
    // Standard error and the output of a crash are full of numbers, so a look is too little there.
    const Value* value = find_by_look(stream.printout(), track.look, part_);
    const bool is_ordinary_output = run.status == 0 && !track.on_standard_error;
    return value != nullptr && (is_ordinary_output || value->is_called_answer) ? value : nullptr;
}

void Reader::extend(std::span<Track> tracks, const Streams& streams, const Run& run) const {
    for (Track& track : tracks) {
        const Value* value = find(track, streams, run);
        track.values.push_back(value != nullptr ? std::optional(*value) : std::nullopt);
    }
}

/// Compares the last two runs. Each new track then gets its values from the first run on.
void Reader::add_followers(const Streams& latest, std::span<const Attempt> attempts) {
    const Attempt& previous = attempts.rbegin()[1];
    const Steps right = attempts.back().trial.maze.right.steps.value_or(0);
    const Steps right_before = previous.trial.maze.right.steps.value_or(0);
    if (right == right_before) {
        return;
    }
    // Beyond the corridors, a wide margin would let in numbers that agree by chance.
    const Steps margin = previous.trial.group == Group::walk ? 1000 : 1;
    const auto surplus_of = [&](const Value* value, Steps answer) {
        const Answer number = value != nullptr ? as_answer(value->text, answer) : std::nullopt;
        const bool is_near = number >= answer - margin && number <= answer + margin;
        return is_near ? Answer(number.value_or(0) - answer) : std::nullopt;
    };
    const Streams before = streams_of(previous.run);
    std::vector<Track> found;
    for (const bool on_errors : {false, true}) {
        const IndexedPrintout& stream = before[on_errors ? 1 : 0];
        const std::size_t limit = found.size() + most_tracks_of_a_stream;
        for (const Value& value : std::views::reverse(stream.printout().values)) {
            const Answer surplus = surplus_of(&value, right_before);
            if (!surplus || found.size() >= limit || is_tracked(value, on_errors)) {
                continue;
            }
            for (const Position& position : stream.positions_of(value)) {
                if (surplus_of(latest[on_errors ? 1 : 0].find(position), right) == surplus) {
                    found.push_back({on_errors, position, value.look, *surplus});
                }
            }
        }
    }
    if (found.empty()) {
        return;
    }
    for (const Attempt& attempt : attempts) {
        extend(found, streams_of(attempt.run), attempt.run);
    }
    for (const RankedTrack& one : rank_tracks(found, attempts)) {
        tracks_.push_back(*one.track);
    }
}

/// Whether a value of the last run but one already belongs to a track with a position.
bool Reader::is_tracked(const Value& value, bool on_standard_error) const {
    return std::ranges::any_of(tracks_, [&](const Track& track) {
        const std::optional<Value>& tracked = track.values.rbegin()[1];
        return track.position && track.on_standard_error == on_standard_error && tracked &&
               tracked->at == value.at;
    });
}

bool Reader::learn(std::span<const Attempt> attempts) {
    const Run& run = attempts.back().run;
    if (!answer_after_.empty()) {
        return false;
    }
    if (attempts.size() == 1) {
        // A solver that prints 8,8 for a corridor will print 77,396 for two answers too.
        const Steps length = attempts.back().trial.maze.right.steps.value_or(0);
        for (const Steps printed : {length - 1, length, length + 1}) {
            if (run.out.find(fmt::format("{0},{0}", printed)) != std::string::npos) {
                commas_ = Commas::separate;
            }
        }
        for (const Look look : {Look::ordinary, Look::bare, Look::answer_word, Look::heading}) {
            tracks_.push_back({false, std::nullopt, look});
            tracks_.push_back({true, std::nullopt, look});
        }
    }
    const auto way_of_reading = [&] {
        std::vector<std::pair<std::ptrdiff_t, bool>> way;
        for (const RankedTrack& one : tracks_to_read()) {
            way.emplace_back(one.track - tracks_.data(), is_known_to_be_this_part(one));
        }
        return way;
    };
    const auto way_before = way_of_reading();
    const Streams streams = streams_of(run);
    extend(tracks_, streams, run);
    ranked_ = rank_tracks(tracks_, attempts);
    const bool is_settled = follows_mazes() && ranked_.front().claim == Claim::sure;
    if (attempts.size() >= 2 && !is_settled && tracks_.size() < 2 * most_tracks_of_a_stream) {
        add_followers(streams, attempts);
        ranked_ = rank_tracks(tracks_, attempts);
    }
    return way_of_reading() != way_before;
}

/// The best track alone, or else all the guesses, since one may be missing where another is not.
std::span<const RankedTrack> Reader::tracks_to_read() const {
    return ranked_.empty() || is_guessing() ? ranked_ : std::span(ranked_).first(1);
}

Reading Reader::read(const Run& run) const {
    const Streams streams = streams_of(run);
    for (const int stream : {0, 1}) {
        const Printout& printout = streams[stream].printout();
        if (const Value* value =
                answer_after_.empty() ? nullptr : find_after(printout, answer_after_)) {
            return {value->text, quote_of(*value, printout, stream == 1), true};
        }
    }
    for (const RankedTrack& one : tracks_to_read()) {
        const Track& track = *one.track;
        const IndexedPrintout& stream = streams[track.on_standard_error ? 1 : 0];
        // Under "Part 1: 77", a "Part 2:" with nothing after it is no answer, and not 77.
        const bool has_own_heading_too = one.claim == Claim::other_part &&
                                         one.sample->heading == Heading::other_part &&
                                         stream.printout().has_this_parts_heading;
        if (const Value* value = has_own_heading_too ? nullptr : find(track, streams, run)) {
            return {value->text, quote_of(*value, stream.printout(), track.on_standard_error),
                    is_known_to_be_this_part(one),
                    !track.position ||
                        stream.lines_for(*track.position) <= track.position->lines_seen};
        }
    }
    return {};
}

bool Reader::follows_mazes() const {
    return std::ranges::any_of(ranked_, &RankedTrack::follows_mazes);
}

std::optional<Doubt> Reader::doubt(std::span<const Attempt> attempts) const {
    for (const RankedTrack& other : ranked_) {
        const RankedTrack& answer = ranked_.front();
        if (is_guessing() || !is_rival(other, answer, part_)) {
            continue;
        }
        for (std::size_t run = 0; run < attempts.size(); ++run) {
            const std::optional<Value>& ours = answer.track->values[run];
            const std::optional<Value>& theirs = other.track->values[run];
            if (ours && theirs && as_answer(ours->text, {}) != as_answer(theirs->text, {})) {
                const Streams streams = streams_of(attempts[run].run);
                const auto printout_of = [&](const RankedTrack& one) -> const Printout& {
                    return streams[one.track->on_standard_error ? 1 : 0].printout();
                };
                return Doubt{quote_of(*ours, printout_of(answer), answer.track->on_standard_error),
                             quote_of(*theirs, printout_of(other), other.track->on_standard_error),
                             text_before(*theirs, printout_of(other))};
            }
        }
    }
    return std::nullopt;
}

} // namespace donut
