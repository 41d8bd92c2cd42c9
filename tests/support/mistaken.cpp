// Dijkstra's algorithm over (tile, level), with a switch for each mistake.
#include "support/mistaken.hpp"

#include <queue>

namespace donut::test {
namespace {

constexpr int bottomless = 100;

struct Spot {
    int rank; ///< The steps, and far more for each jump or level where those come first.
    int steps;
    int tile;
    int level;
    int landing; ///< Of the last jump.

    bool operator<(const Spot& other) const { return rank > other.rank; }
};

/// A solver's record of where it has been.
struct Visits {
    bool by_tile;
    bool by_landing;
    bool between_ports; ///< It walks from each landing by itself, and never back to it.
    std::size_t area;
    std::map<int, std::vector<bool>> seen = {}; ///< By level, or by level and landing.
    std::map<int, Spot> first_on_tile = {};
    bool tied = false;

    Visits(const Fault& fault, std::size_t tiles)
        : by_tile(fault.name == "seen-without-level" && fault.variant == 1),
          by_landing(fault.name == "seen-without-level" && fault.variant == 0),
          between_ports(by_landing || (fault.name == "edge-as-inner" && fault.variant % 3 == 2)),
          area(tiles) {}

    bool may_jump(const Spot& spot) const { return !between_ports || spot.tile != spot.landing; }

    bool add(const Spot& spot) {
        if (by_tile || (by_landing && spot.tile == spot.landing)) {
            if (const auto [first, fresh] = first_on_tile.emplace(spot.tile, spot); !fresh) {
                tied |= first->second.steps == spot.steps && first->second.level != spot.level;
                return false;
            }
        }
        const int layer = spot.level + (between_ports ? 1000 * spot.landing : 0);
        auto bit = seen.try_emplace(layer, area).first->second[spot.tile];
        const bool fresh = !bit;
        bit = true;
        return fresh;
    }
};

} // namespace

std::vector<Fault> all_faults() {
    std::vector<Fault> faults{{"depth-cap", 4}, {"depth-cap", 10}, {"depth-cap", 24}};
    for (const Mistake& mistake : mistakes()) {
        for (int variant = 0; !mistake.has_limit && variant < std::ssize(mistake.variants);
             ++variant) {
            faults.push_back({std::string(mistake.name), variant});
        }
    }
    return faults;
}

bool is_among_variants(const Fault& fault, const Suspect& suspect) {
    const Mistake& mistake = *suspect.mistake;
    const Variant* variant = &mistake.variants.at(mistake.has_limit ? 0 : fault.variant);
    return mistake.name == fault.name && std::ranges::count(suspect.variants, variant) == 1 &&
           suspect.limits.holds(fault.variant);
}

Mistaken::Mistaken(const std::string& text, Fault fault) : Naive(text), fault_(std::move(fault)) {
    std::map<std::string, std::vector<End>> read;
    for (const auto& [label, ends] : ends_) {
        for (const End& end : ends) {
            const bool backward = is("labels-reversed") && end.way < 0;
            read[backward ? std::string(label.rbegin(), label.rend()) : label].push_back(end);
        }
    }
    for (const auto& [label, ends] : read) {
        if (ends.size() == 2) {
            wrong_jumps_.insert({ends[0].tile, {ends[1].tile, descent_of(ends[0], ends[1])}});
            wrong_jumps_.insert({ends[1].tile, {ends[0].tile, descent_of(ends[1], ends[0])}});
        }
    }
}

int Mistaken::descent_of(const End& end, const End& twin) const {
    // The variants come in threes: the bottom edge, the right one, and both.
    const auto is_mistaken = [&](const End& one) {
        const bool bottom = one.way == width_ && fault_.variant / 3 != 1;
        const bool right = one.way == 1 && fault_.variant / 3 != 0;
        return is("edge-as-inner") && one.descent < 0 && (bottom || right);
    };
    if (is_mistaken(end) || is_mistaken(twin)) {
        return is_mistaken(twin) && fault_.variant % 3 == 1 ? -1 : 1;
    }
    return is("rims-swapped") ? -end.descent : end.descent;
}

/// A walk's surplus is charged at the jump that ends it.
int Mistaken::steps_of_jump() const {
    if (is("walks-off-by-one")) {
        return 1 + surplus();
    }
    const std::map<std::string, int> costs{
        {"free-jumps", 0}, {"two-step-jumps", 2}, {"three-step-jumps", 3}};
    return costs.contains(fault_.name) ? costs.at(fault_.name) : 1;
}

/// With "tiles-by-level", each level has a plain queue, in which steps play no part.
int Mistaken::rank_in_queue(int by_steps, int by_arrival) const {
    return is("tiles-by-level") ? by_arrival : by_steps;
}

Result Mistaken::answer(Part part) const {
    Result result = search((part == Part::two) != is("other-part"));
    if (result.answer && (is("off-by-one") || is("walks-off-by-one"))) {
        *result.answer += surplus();
    }
    return result;
}

Result Mistaken::search(bool levelled) const {
    const int jump_steps = steps_of_jump();
    const auto rank_under = [&](std::string_view name) { return static_cast<int>(is(name)) << 16; };
    const int jump_rank = rank_under("fewest-jumps");
    const int level_rank = rank_under("shallowest-first") + rank_under("tiles-by-level");
    const Span levels{is("negative-levels") ? -bottomless : 0,
                      is("depth-cap") ? fault_.variant : bottomless};
    const bool any_level = is("goal-on-any-level");
    const int goal = ends_.at("ZZ").at(0).tile;

    Visits visits(fault_, cells_.size());
    std::priority_queue<Spot> queue;
    Result result;
    int pushed = 0;
    const auto push = [&](Spot spot) {
        spot.rank = rank_in_queue(spot.rank, level_rank * spot.level + ++pushed);
        queue.push(spot);
    };
    for (queue.push({0, 0, ends_.at("AA").at(0).tile, 0, 0}); !queue.empty();) {
        const Spot spot = queue.top();
        queue.pop();
        if (!visits.add(spot)) {
            continue;
        }
        if (spot.tile == goal && (any_level || spot.level == 0)) {
            return {spot.steps, false, visits.tied};
        }
        for (const int way : {1, -1, width_, -width_}) {
            if (cells_[spot.tile + way] == '.' && spot.tile + way != spot.landing) {
                push({spot.rank + 1, spot.steps + 1, spot.tile + way, spot.level, spot.landing});
            }
        }
        for (auto [it, end] = wrong_jumps_.equal_range(spot.tile);
             it != end && visits.may_jump(spot); ++it) {
            const auto [to, descent] = it->second;
            const int level = levelled ? spot.level + descent : 0;
            result.endless |= level > bottomless;
            if (levels.holds(level)) {
                const int rank = spot.rank + jump_rank + level_rank * (level - spot.level);
                push({rank + jump_steps, spot.steps + jump_steps, to, level, to});
            }
        }
    }
    result.tied = visits.tied;
    return result;
}

} // namespace donut::test
