// Dial's algorithm from one junction, run once for each port.
#include "donut/contract/distances.hpp"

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

    std::uint32_t to(JunctionId junction) const { return steps_[junction]; }

    void measure_from(JunctionId source) {
        for (std::size_t entry = 1; entry < entry_count_; ++entry) {
            steps_[entries_[entry].junction] = far_away;
        }
        entry_count_ = 1;
        offer(source, 0);
        std::uint32_t steps = 0;
        for (std::size_t taken = 1; taken < entry_count_;) {
            steps = next_occupied(steps);
            const std::size_t bucket = bucket_of(steps);
            occupied_[bucket / word_bits] &= ~(Word{1} << bucket % word_bits);
            for (std::uint32_t entry = std::exchange(heads_[bucket], 0); entry != 0;
                 entry = entries_[entry].next, ++taken) {
                settle(entries_[entry].junction, steps);
            }
        }
    }

private:
    /// A bucket is a linked list of entries. Entry 0 ends every list.
    struct Entry {
        JunctionId junction;
        std::uint32_t next;
    };

    std::size_t bucket_of(std::uint32_t steps) const { return steps & (heads_.size() - 1); }

    std::uint32_t next_occupied(std::uint32_t steps) const {
        for (;; steps += word_bits - steps % word_bits) {
            if (const Word ahead = occupied_[bucket_of(steps) / word_bits] >> steps % word_bits;
                ahead != 0) {
                return steps + std::countr_zero(ahead);
            }
        }
    }

    /// A stale entry offers only walks that are longer than those its junction has offered before.
    void settle(JunctionId junction, std::uint32_t steps) {
        if (entry_count_ + directions.size() > entries_.size()) {
            entries_.resize(2 * entries_.size());
        }
        for (const Corridor corridor : graph_.corridors[junction]) {
            offer(corridor.to, steps + corridor.steps);
        }
    }

    /// Always writes an entry, and counts it only if the walk is shorter.
    void offer(JunctionId junction, std::uint32_t steps) {
        const std::size_t bucket = bucket_of(steps);
        const std::uint32_t head = heads_[bucket];
        const std::uint32_t shorter = steps < steps_[junction] ? 1 : 0;
        steps_[junction] = std::min(steps, steps_[junction]);
        entries_[entry_count_] = {junction, head};
        heads_[bucket] = head + shorter * (static_cast<std::uint32_t>(entry_count_) - head);
        occupied_[bucket / word_bits] |= Word{shorter} << bucket % word_bits;
        entry_count_ += shorter;
    }

    const JunctionGraph& graph_;
    std::vector<std::uint32_t> steps_;
    std::vector<std::uint32_t> heads_;
    std::vector<Word> occupied_; ///< A bit for each bucket.
    std::vector<Entry> entries_ = std::vector<Entry>(word_bits);
    std::size_t entry_count_ = 1;
};

} // namespace

PortalGraph measure_walks(const JunctionGraph& junctions, const std::vector<Port>& ports) {
    Distances distances(junctions);
    PortalGraph graph{ports};
    for (PortId from = 0; from < graph.size(); ++from) {
        distances.measure_from(junctions.of_port[from]);
        for (PortId to = 0; to < graph.size(); ++to) {
            if (const std::uint32_t steps = distances.to(junctions.of_port[to]);
                steps != far_away && to != from) {
                graph.walks.push_back({to, steps});
            }
        }
        graph.offsets.push_back(graph.walks.size());
    }
    return graph;
}

} // namespace donut
