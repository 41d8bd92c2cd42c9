// Decides which of the values that a solver prints is its answer.
//
// The right answers are used to find the values that follow the mazes, and to tell the two parts
// apart. They never choose between two values that disagree, since a debug line often holds the
// right number. That choice goes by the look of the lines alone.
#pragma once

#include "donut/why/attempt.hpp"
#include "donut/why/position.hpp"

namespace donut {

/// One thing that the solver prints, tracked from run to run.
struct Track {
    Channel channel;
    /// Without a position, the track is whichever value `find_by_look` gives for `look`.
    std::optional<Position> position;
    Look look = Look::ordinary;
    Steps surplus = 0; ///< Over the right answer. A solver that is always 1 too high has 1.
    std::vector<std::optional<Value>> values = {}; ///< One for each attempt.
};

/// How good a claim a track has to be the answer, from worst to best.
enum class Claim : std::uint8_t {
    none,
    guess,      ///< It only looks like an answer, or it followed too few mazes.
    other_part, ///< It follows the mazes, but with the other part's answers.
    sure,       ///< It follows the mazes, or the solver calls it the answer on every one.
};

/// A track, and what the attempts so far show about it.
struct RankedTrack {
    const Track* track;
    const Value* sample; ///< Its first value.
    Claim claim = Claim::none;
    bool follows_mazes = false;
    /// Weaker than following: it changes from maze to maze, and is always about the answer's size.
    bool grows_with_answers = false;
    int matches = 0;   ///< Runs on which it is the right answer, plus the track's surplus.
    int plausible = 0; ///< Runs on which it is about the size of either part's answer.
    /// Of the mazes whose parts differ widely: how many there were, and on how many it is nearer to
    /// this part's answer, or to the other part's.
    int telling_mazes = 0;
    int near_this_part = 0;
    int near_other_part = 0;

    bool gives_only_other_part() const { return near_this_part == 0 && near_other_part > 0; }
};

/// The tracks that have some claim. The first is the solver's answer.
std::vector<RankedTrack> rank_tracks(std::span<const Track> tracks,
                                     std::span<const Attempt> attempts);

/// Whether the user should hear of `other`, if it disagrees with the answer.
bool is_rival(const RankedTrack& other, const RankedTrack& answer, Part part);

} // namespace donut
