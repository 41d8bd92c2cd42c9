// Each known mistake as a solver would make it, tile by tile. It shares no code with the replays.
#pragma once

#include "donut/debugger/mistakes/suspect.hpp"
#include "support/naive.hpp"

namespace donut::test {

struct Fault {
    std::string name; ///< Of a mistake, or "tiles-by-level". Any other gives the true rules.
    int variant = 0;  ///< Its place in the mistake's row, or the limit for depth-cap.
};

/// Every variant of every mistake, with a few limits for depth-cap.
std::vector<Fault> all_faults();

bool is_among_variants(const Fault& fault, const Suspect& suspect);

struct Result {
    Answer answer;
    bool endless = false; ///< It found no route, and was stopped from going deeper.
    bool tied = false;    ///< The answer may depend on the order of its queue.
};

class Mistaken : Naive {
public:
    Mistaken(const std::string& text, Fault fault);

    Result answer(Part part) const;

private:
    bool is(std::string_view name) const { return fault_.name == name; }
    int descent_of(const End& end, const End& twin) const;
    int surplus() const { return fault_.variant == 0 ? -1 : 1; }
    int steps_of_jump() const;
    int rank_in_queue(int by_steps, int by_arrival) const;
    Result search(bool levelled) const;

    Fault fault_;
    std::multimap<int, Jump> wrong_jumps_;
};

} // namespace donut::test
