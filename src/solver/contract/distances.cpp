// The shortest walks from each port, over the junctions of its region.
//
// This is a breadth-first search that takes a whole corridor at a time. Its queue is a ring of
// buckets, one for each distance (Dial's algorithm). Each port costs time linear in its region's
// junctions, plus a step for every 64 empty buckets. Whether a corridor is a shortcut is a coin
// toss, so that is never branched on.
#include "donut/solver/contract/junctions.hpp"

#include <bit>
#include <limits>
#include <utility>

namespace donut {
namespace {

constexpr std::uint32_t far_away = std::numeric_limits<std::uint32_t>::max();

class Distances {
public:
    explicit Distances(const JunctionGraph& graph)
        : graph_(graph), steps_(graph.corridors.size(), far_away),
          heads_(std::bit_ceil(std::max<std::uint32_t>(graph.longest + 1, word_bits))),
          occupied_(heads_.size() / word_bits) {}

    /// Calls `visit` once with each junction that can be reached, and the steps to it.
    template <class Visit>
    void measure_from(JunctionId source, Visit visit) {
        // Most regions are one corridor between two ports, and need no search.
        const Corridor* corridor = only_corridor(source);
        if (corridor != nullptr && only_corridor(corridor->to) != nullptr) {
            visit(source, 0);
            visit(corridor->to, corridor->steps);
            return;
        }
        steps_[source] = 0;
        entries_[1].junction = source;
        end_ = 2;
        file_entries(1);
        std::uint32_t steps = 0;
        for (std::size_t taken = 1; taken < end_;) {
            steps = next_occupied(steps);
            const std::size_t first_new = end_;
            taken += empty_bucket(steps);
            file_entries(first_new);
        }
        for (std::size_t entry = 1; entry < end_; ++entry) {
            const JunctionId junction = entries_[entry].junction;
            if (const std::uint32_t found = std::exchange(steps_[junction], far_away);
                found != far_away) {
                visit(junction, found);
            }
        }
    }

private:
    /// A bucket is a linked list of entries. Entry 0 ends every list.
    struct Entry {
        JunctionId junction;
        std::uint32_t next;
    };

    const Corridor* only_corridor(JunctionId junction) const {
        const auto& corridors = graph_.corridors[junction];
        Exits exits = 0;
        for (const Direction way : directions) {
            exits |= static_cast<Exits>(corridors[index(way)].steps != 0) << index(way);
        }
        return exits != 0 && (exits & (exits - 1)) == 0 ? &corridors[index(first_exit(exits))]
                                                        : nullptr;
    }

    std::size_t bucket_of(std::uint32_t steps) const { return steps & (heads_.size() - 1); }

    std::uint32_t next_occupied(std::uint32_t steps) const {
        for (;; steps += word_bits - steps % word_bits) {
            if (const Word ahead = occupied_[bucket_of(steps) / word_bits] >> steps % word_bits;
                ahead != 0) {
                return steps + std::countr_zero(ahead);
            }
        }
    }

    /// Adds an entry for each junction that the bucket's corridors bring nearer, and returns how
    /// many it held. A stale one does no harm: its junction has made better offers before.
    std::size_t empty_bucket(std::uint32_t steps) {
        const std::size_t bucket = bucket_of(steps);
        occupied_[bucket / word_bits] &= ~(Word{1} << bucket % word_bits);
        std::size_t held = 0;
        for (std::uint32_t entry = std::exchange(heads_[bucket], 0); entry != 0;
             entry = entries_[entry].next, ++held) {
            if (end_ + directions.size() > entries_.size()) {
                entries_.resize(2 * entries_.size());
            }
            for (const Corridor corridor : graph_.corridors[entries_[entry].junction]) {
                const std::uint32_t known = steps_[corridor.to];
                const std::uint32_t offered = steps + corridor.steps;
                steps_[corridor.to] = std::min(known, offered);
                entries_[end_].junction = corridor.to;
                end_ += static_cast<std::size_t>(offered < known);
            }
        }
        return held;
    }

    void file_entries(std::size_t first) {
        for (std::size_t entry = first, end = end_; entry < end; ++entry) {
            const JunctionId junction = entries_[entry].junction;
            __builtin_prefetch(&graph_.corridors[junction]); // A large region outgrows the cache.
            const std::size_t bucket = bucket_of(steps_[junction]);
            entries_[entry].next = std::exchange(heads_[bucket], static_cast<std::uint32_t>(entry));
            occupied_[bucket / word_bits] |= Word{1} << bucket % word_bits;
        }
    }

    const JunctionGraph& graph_;
    std::vector<std::uint32_t> steps_;
    std::vector<std::uint32_t> heads_;
    std::vector<Word> occupied_; ///< A bit for each bucket.
    std::vector<Entry> entries_ = std::vector<Entry>(word_bits);
    std::size_t end_ = 1; ///< Of the entries in use.
};

} // namespace

PortalGraph measure_walks(const JunctionGraph& junctions, const std::vector<Port>& ports) {
    // The ports on each junction, as linked lists: one tile may carry several.
    constexpr PortId none = std::numeric_limits<PortId>::max();
    std::vector<PortId> first_port(junctions.corridors.size(), none);
    std::vector<PortId> next_port(ports.size());
    for (PortId port = 0; port < ports.size(); ++port) {
        next_port[port] = std::exchange(first_port[junctions.of_port[port]], port);
    }

    Distances distances(junctions);
    PortalGraph graph{ports};
    graph.walks.reserve(2 * ports.size());
    graph.offsets.reserve(ports.size() + 1);
    for (PortId from = 0; from < graph.size(); ++from) {
        distances.measure_from(
            junctions.of_port[from], [&](JunctionId junction, std::uint32_t steps) {
                for (PortId to = first_port[junction]; to != none; to = next_port[to]) {
                    if (to != from) {
                        graph.walks.push_back({to, steps});
                    }
                }
            });
        std::ranges::sort(std::span(graph.walks).subspan(graph.offsets.back()), {}, &Walk::to);
        graph.offsets.push_back(graph.walks.size());
    }
    return graph;
}

} // namespace donut
