// Learns where a solver prints its answer, and reads it there.
//
// The first trials are two corridors of different lengths. A value that changes from one to the
// other just as the length does "follows the mazes", and is tracked through all later runs. So is
// the best value of each look, which stands in where nothing follows. ranking.hpp picks among them.
#pragma once

#include "donut/why/ranking.hpp"

namespace donut {

struct Reading {
    std::string text = {}; ///< The value. Empty if nothing stands in the answer's place.
    std::optional<Quote> quote = {};
    /// Whether the value is known to be this part's, and not the other part's printed before it.
    bool is_this_part = false;
    /// False if more such lines were printed than on a corridor, as by a search that logs its
    /// steps.
    bool is_final = true;
};

/// Two lines of one output that disagree, where the look of neither settles which is the answer.
struct Doubt {
    Quote taken;
    Quote other;
    std::string text_before_other; ///< For --answer-after. Empty if no text would find that value.
};

class Reader {
public:
    /// If `answer_after` is not empty, the answer is the first value after the last such text.
    Reader(Part part, std::string answer_after)
        : part_(part), answer_after_(std::move(answer_after)) {}

    Reader(const Reader&) = delete; // `ranked_` points into `tracks_`.
    Reader(Reader&&) = default;
    Reader& operator=(const Reader&) = delete;
    Reader& operator=(Reader&&) = default;
    ~Reader() = default;

    /// Takes all attempts so far, of which only the last is new. Returns whether the earlier ones
    /// may now be read differently.
    bool learn(std::span<const Attempt> attempts);

    Reading read(const Run& run) const;

    bool follows_mazes() const;

    /// Whether the answer is taken by its look alone, with nothing to confirm that.
    bool is_guessing() const { return !ranked_.empty() && ranked_.front().claim == Claim::guess; }

    std::optional<Doubt> doubt(std::span<const Attempt> attempts) const;

private:
    /// A run's standard output, and then its standard error.
    using Streams = std::array<IndexedPrintout, 2>;

    Streams streams_of(const Run& run) const;
    const Value* find(const Track& track, const Streams& streams, const Run& run) const;
    void extend(std::span<Track> tracks, const Streams& streams, const Run& run) const;
    void add_new_tracks(const Streams& latest, std::span<const Attempt> attempts);
    std::vector<Track> new_tracks_in(Channel channel, const IndexedPrintout& before,
                                     const IndexedPrintout& latest,
                                     std::span<const Attempt> attempts) const;
    std::span<const RankedTrack> tracks_to_read() const;

    Part part_;
    std::string answer_after_;
    Commas commas_ = Commas::join;
    std::vector<Track> tracks_;
    std::vector<RankedTrack> ranked_;
};

} // namespace donut
