// Finds the values that follow the mazes, and reads the best track.
#include "donut/why/reader.hpp"

#include <fmt/format.h>

#include <ranges>
#include <set>

namespace donut {
namespace {

/// Bounds the time and memory that a flood of numbers can take.
constexpr std::size_t most_tracks_of_a_stream = 128;

Quote quote_of(const Value& value, const Printout& printout, Channel channel) {
    return {line_at(printout.text, value.at), value.line, channel};
}

/// How much a value is above the right answer. Nothing if it is no number of steps.
Answer surplus_of(const Value* value, Steps right) {
    const Answer number = value != nullptr ? as_answer(value->text, right) : std::nullopt;
    return number > 0 ? Answer(number.value_or(0) - right) : std::nullopt;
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
    return one.sample->heading == Heading::this_part || one.near_this_part > one.near_other_part;
}

} // namespace

Reader::Streams Reader::streams_of(const Run& run) const {
    return {IndexedPrintout(take_apart(run.out, part_, commas_)),
            IndexedPrintout(take_apart(run.err, part_, commas_))};
}

const Value* Reader::find(const Track& track, const Streams& streams, const Run& run) const {
    const IndexedPrintout& stream = streams[track.channel];
    if (track.position) {
        return stream.find(*track.position);
    }
    // Standard error and the output of a crash are full of numbers, so a look is too little there.
    const Value* value = find_by_look(stream.printout(), track.look, part_);
    const bool is_ordinary_output = run.status == 0 && track.channel == standard_output;
    return value != nullptr && (is_ordinary_output || value->is_called_answer) ? value : nullptr;
}

void Reader::extend(std::span<Track> tracks, const Streams& streams, const Run& run) const {
    for (Track& track : tracks) {
        const Value* value = find(track, streams, run);
        track.values.push_back(value != nullptr ? std::optional(*value) : std::nullopt);
    }
}

/// The values of the last two runs that are off by the same amount on both, and not yet tracked.
std::vector<Track> Reader::new_tracks_in(Channel channel, const IndexedPrintout& before,
                                         const IndexedPrintout& latest,
                                         std::span<const Attempt> attempts) const {
    const Trial& previous = attempts.rbegin()[1].trial;
    const Steps right_before = previous.maze.right.steps.value_or(0);
    const Steps right = attempts.back().trial.maze.right.steps.value_or(0);
    std::set<std::size_t> tracked;
    for (const Track& track : tracks_) {
        const std::optional<Value>& value = track.values.rbegin()[1];
        if (value && track.position && track.channel == channel) {
            tracked.insert(value->at);
        }
    }
    std::vector<Track> found;
    for (const Value& value : std::views::reverse(before.printout().values)) {
        const Answer surplus = surplus_of(&value, right_before);
        if (!surplus || tracked.contains(value.at) || found.size() >= most_tracks_of_a_stream) {
            continue;
        }
        for (const Position& position : before.positions_of(value)) {
            if (surplus_of(latest.find(position), right) == surplus) {
                found.push_back({channel, position, value.look, *surplus});
            }
        }
    }
    return found;
}

/// A new track gets its values from the first run on, and is kept if it then has some claim.
void Reader::add_new_tracks(const Streams& latest, std::span<const Attempt> attempts) {
    const Attempt& previous = attempts.rbegin()[1];
    if (previous.trial.maze.right.steps == attempts.back().trial.maze.right.steps) {
        return;
    }
    const Streams before = streams_of(previous.run);
    std::vector<Track> found;
    for (const Channel channel : {standard_output, standard_error}) {
        std::ranges::move(new_tracks_in(channel, before[channel], latest[channel], attempts),
                          std::back_inserter(found));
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
            tracks_.push_back({standard_output, std::nullopt, look});
            tracks_.push_back({standard_error, std::nullopt, look});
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
        add_new_tracks(streams, attempts);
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
    for (const Channel channel : {standard_output, standard_error}) {
        const Printout& printout = streams[channel].printout();
        if (const Value* value =
                answer_after_.empty() ? nullptr : find_after(printout, answer_after_)) {
            return {value->text, quote_of(*value, printout, channel), true};
        }
    }
    for (const RankedTrack& one : tracks_to_read()) {
        const Track& track = *one.track;
        const IndexedPrintout& stream = streams[track.channel];
        // Under "Part 1: 77", a "Part 2:" with nothing after it is no answer, and not 77.
        const bool has_own_heading_too = one.claim == Claim::other_part &&
                                         one.sample->heading == Heading::other_part &&
                                         stream.printout().has_this_parts_heading;
        if (const Value* value = has_own_heading_too ? nullptr : find(track, streams, run)) {
            return {value->text, quote_of(*value, stream.printout(), track.channel),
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
        if (!is_rival(other, answer, part_)) {
            continue;
        }
        for (std::size_t run = 0; run < attempts.size(); ++run) {
            const std::optional<Value>& ours = answer.track->values[run];
            const std::optional<Value>& theirs = other.track->values[run];
            if (ours && theirs && as_answer(ours->text, {}) != as_answer(theirs->text, {})) {
                const Streams streams = streams_of(attempts[run].run);
                const auto printout_of = [&](const RankedTrack& one) -> const Printout& {
                    return streams[one.track->channel].printout();
                };
                return Doubt{quote_of(*ours, printout_of(answer), answer.track->channel),
                             quote_of(*theirs, printout_of(other), other.track->channel),
                             text_before(*theirs, printout_of(other))};
            }
        }
    }
    return std::nullopt;
}

} // namespace donut
