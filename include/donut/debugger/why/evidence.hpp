// What the attempts show, worked out once. The verdict is part of it; the cause and the words read
// it.
//
// Real solvers also have faults that no real input meets. So failures are compared with the "real
// failure": the one on the user's maze, or else on a maze like the real inputs. A maze with a rare
// trait that the real failure lacks is an edge case, and may fail for a reason of its own.
#pragma once

#include "donut/debugger/why/attempt.hpp"

#include <map>

namespace donut {

enum class Verdict : std::uint8_t {
    right,           ///< Nothing fails.
    wrong,           ///< The user's maze fails. With none, a maze like real inputs does.
    wrong_elsewhere, ///< FILE passes, but a maze like real inputs fails, or it needs FILE's size.
    wrong_on_trials, ///< Only smaller trials fail.
    slow,            ///< Edge cases aside, it only runs out of time, and only on large mazes.
    no_answer,       ///< It gave no answer on any maze.
};

struct Tally {
    int failed = 0;
    int all = 0;

    void add(bool has_failed) {
        failed += has_failed ? 1 : 0;
        ++all;
    }
};

/// A solver takes the size or the hole of the user's file for granted.
struct OutlineNeed {
    Attempt small;    ///< A trial that it fails.
    bool still_fails; ///< Whether it fails that in the file's outline too, but in another way.
};

struct Evidence {
    /// Those that are judged: with --only, just its maze. With an outline, the mazes like real
    /// inputs are left out. They cannot be stretched, so they say nothing of any other bug.
    std::vector<Attempt> attempts = {};
    std::optional<OutlineNeed> outline = {};
    std::optional<Attempt> on_file = {};
    std::optional<Attempt> real_failure = {};
    Tally total = {};                    ///< Of `attempts`.
    std::map<Group, Tally> groups = {};  ///< Of `attempts`, and of the mazes like real inputs.
    bool has_failure_to_explain = false; ///< Whether any of `attempts` fails, edge cases aside.
    Verdict verdict = Verdict::right;

    Tally puzzles() const { return groups.at(Group::puzzle); }
    int count(Outcome outcome) const {
        return static_cast<int>(std::ranges::count(attempts, outcome, &Attempt::outcome));
    }
};

Evidence weigh(std::vector<Attempt> attempts, std::optional<OutlineNeed> outline);

} // namespace donut
