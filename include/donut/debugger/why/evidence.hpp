// What the runs show, worked out once. The verdict is part of it; the cause and the words read
// it.
//
// Real solvers also have faults that no real input meets. So failures are compared with the "real
// failure": the one on the user's maze, or else on a maze like the real inputs. A maze with a rare
// trait that the real failure lacks is an edge case, and may fail for a reason of its own.
#pragma once

#include "donut/debugger/why/outline.hpp"
#include "donut/debugger/why/reader.hpp"

#include <set>

namespace donut {

enum class Verdict : std::uint8_t {
    right,           ///< Nothing fails.
    wrong,           ///< The user's maze fails. With none, a maze like real inputs does.
    wrong_elsewhere, ///< FILE passes, but a maze like real inputs fails, or it needs FILE's size.
    wrong_on_trials, ///< Only smaller trials fail.
    slow,            ///< Edge cases aside, it only runs out of time, on large mazes or too often.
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

struct Evidence {
    /// Those that are judged: with --only, just its maze. With an outline, the mazes like real
    /// inputs are left out. They cannot be stretched, so they say nothing of any other bug.
    std::vector<Attempt> attempts = {};
    std::optional<OutlineNeed> outline = {};
    std::optional<Attempt> on_file = {};
    std::optional<Attempt> real_failure = {};
    Tally total = {}; ///< Of `attempts`.
    Tally puzzles = {};
    std::set<Group> failed_groups = {};
    std::ptrdiff_t not_run = 0;          ///< How many trials were left out.
    bool follows_mazes = false;          ///< See `Reading`.
    bool has_failure_to_explain = false; ///< Whether any of `attempts` fails, edge cases aside.
    Verdict verdict = Verdict::right;

    /// Such a solver may have no bug at all.
    bool may_be_right() const { return verdict == Verdict::slow || verdict == Verdict::no_answer; }
    /// Edge cases aside.
    int count_wrong_answers() const {
        return static_cast<int>(std::ranges::count_if(attempts, [](const Attempt& one) {
            return one.answered_wrongly() && !one.is_edge_case;
        }));
    }
    /// A wrong answer says more than a hang, which may just follow from the same bug.
    bool has_wrong_answers_and_hangs() const {
        return count_wrong_answers() > 0 && count(Outcome::timeout) > 0;
    }
    int count(Outcome outcome) const {
        return static_cast<int>(std::ranges::count(attempts, outcome, &Attempt::outcome));
    }
};

/// `planned` is the number of trials.
Evidence weigh(Reading reading, std::optional<OutlineNeed> outline, std::size_t planned,
               const Plan& plan);

} // namespace donut
