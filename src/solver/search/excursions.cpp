// Settles the stretches from AA and from each outer port, and unfolds the one that ends at ZZ.
#include "donut/solver/search/excursions.hpp"

#include <algorithm>
#include <set>

namespace donut {
namespace {

struct Ends {
    PortId from; ///< AA or an outer port.
    PortId to;

    auto operator<=>(const Ends&) const = default;
};

struct Stretch {
    Steps steps = unreached;
    PortId before = start_port; ///< Where its last walk or excursion begins.
    bool ends_in_walk = false;
};

class Stretches {
public:
    explicit Stretches(const PortalGraph& graph)
        : graph_(graph), table_(std::size_t{graph.size()} * graph.size() / 2),
          excursions_(graph.size()), walkers_(graph.size()) {
        for (PortId port = 0; port < graph.size(); ++port) {
            if (port == start_port || is_way_up(port)) {
                offer({port, port}, {0, port, false});
            }
        }
        while (!queue_.empty() && queue_.begin()->ends != whole_route) {
            settle(queue_.extract(queue_.begin()).value().ends);
        }
    }

    Solution solution(Detail detail) const {
        Solution solution{.part = Part::two, .states_searched = settled_};
        if (const Steps steps = at(whole_route).steps; steps != unreached) {
            solution.steps = steps;
            solution.jumps = detail == Detail::route ? unfold() : std::vector<PortId>{};
        }
        return solution;
    }

    const std::vector<std::vector<Excursion>>& excursions() const { return excursions_; }

private:
    struct Entry {
        Steps steps;
        Ends ends;

        auto operator<=>(const Entry&) const = default;
    };

    static constexpr Ends whole_route{start_port, goal_port};

    bool is_way_up(PortId port) const {
        return is_portal(port) && graph_.ports[port].side == Side::outer;
    }

    /// A portal has one outer port, so half of its id is a row of its own.
    std::size_t slot(Ends ends) const {
        return std::size_t{ends.from} / 2 * graph_.size() + ends.to;
    }
    const Stretch& at(Ends ends) const { return table_[slot(ends)]; }

    void offer(Ends ends, Stretch stretch) {
        if (Stretch& best = table_[slot(ends)]; stretch.steps < best.steps) {
            queue_.erase({best.steps, ends});
            queue_.insert({stretch.steps, ends});
            best = stretch;
        }
    }

    /// Walks and excursions alternate: two of a kind in a row are never shorter than one.
    void settle(Ends ends) {
        ++settled_;
        const Stretch stretch = at(ends);
        if (stretch.ends_in_walk) {
            walkers_[ends.to].push_back(ends.from);
            for (const Excursion& excursion : excursions_[ends.to]) {
                offer({ends.from, excursion.to}, {stretch.steps + excursion.steps, ends.to, false});
            }
        } else {
            for (const Walk& walk : graph_.walks_from(ends.to)) {
                offer({ends.from, walk.to}, {stretch.steps + walk.steps, ends.to, true});
            }
        }
        if (is_way_up(ends.from) && is_way_up(ends.to) && ends.from != ends.to) {
            add_excursion(twin(ends.from), {twin(ends.to), stretch.steps + 2});
        }
    }

    void add_excursion(PortId from, Excursion excursion) {
        if (const auto walk = graph_.walk_steps(from, excursion.to);
            walk && *walk <= excursion.steps) {
            return;
        }
        excursions_[from].push_back(excursion);
        // Stretches that are settled later will find the excursion then.
        for (const PortId source : walkers_[from]) {
            offer({source, excursion.to},
                  {at({source, from}).steps + excursion.steps, from, false});
        }
    }

    /// Goes back from ZZ to AA. The stack holds the stretch in hand on each level.
    std::vector<PortId> unfold() const {
        std::vector<PortId> jumps;
        std::vector<Ends> stack{whole_route};
        while (stack.back() != Ends{start_port, start_port}) {
            const Ends ends = stack.back();
            if (ends.from == ends.to) {
                jumps.push_back(twin(ends.from));
                stack.pop_back();
                continue;
            }
            const Stretch& stretch = at(ends);
            stack.back().to = stretch.before;
            if (!stretch.ends_in_walk) {
                jumps.push_back(twin(ends.to));
                stack.push_back({twin(stretch.before), twin(ends.to)});
            }
        }
        std::ranges::reverse(jumps);
        return jumps;
    }

    const PortalGraph& graph_;
    std::vector<Stretch> table_;
    std::vector<std::vector<Excursion>> excursions_;
    std::vector<std::vector<PortId>> walkers_; ///< Whence settled stretches walk up to each port.
    std::set<Entry> queue_; ///< Not a heap: stale entries would take it past O(P²) memory.
    std::size_t settled_ = 0;
};

} // namespace

Solution solve_by_excursions(const PortalGraph& graph, Detail detail) {
    return Stretches(graph).solution(detail);
}

std::vector<std::vector<Excursion>> all_excursions(const PortalGraph& graph) {
    return Stretches(graph).excursions();
}

} // namespace donut
