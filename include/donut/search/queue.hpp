// A binary heap of states, lowest bound first.
//
// Unlike std::priority_queue it picks the smaller child by arithmetic. That choice is a coin toss,
// and branching on it is the largest cost of a small search.
#pragma once

#include "donut/model/route.hpp"

#include <cstddef>
#include <vector>

namespace donut {

/// A space should give low numbers to the states near its start.
using State = std::size_t;

class Queue {
public:
    struct Entry {
        Steps bound;
        State state;
    };

    std::size_t size() const { return heap_.size(); }

    void push(Entry entry) {
        heap_.emplace_back();
        lift(heap_.size() - 1, entry);
    }

    Entry pop() {
        const Entry top = heap_.front();
        const std::size_t last = heap_.size() - 1;
        std::size_t hole = 0;
        for (std::size_t child = 1; child < last; child = 2 * hole + 1) {
            child += static_cast<std::size_t>(heap_[child + 1].bound < heap_[child].bound);
            heap_[hole] = heap_[child];
            hole = child;
        }
        lift(hole, heap_[last]);
        heap_.pop_back();
        return top;
    }

private:
    void lift(std::size_t hole, Entry entry) {
        for (; hole > 0 && entry.bound < heap_[(hole - 1) / 2].bound; hole = (hole - 1) / 2) {
            heap_[hole] = heap_[(hole - 1) / 2];
        }
        heap_[hole] = entry;
    }

    std::vector<Entry> heap_;
};

} // namespace donut
