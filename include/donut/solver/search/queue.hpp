// A priority queue of states, lowest bound first.
//
// A real input never queues more than a few dozen. For so few, a sorted array mispredicts one
// branch for each state where a heap mispredicts three. What does not fit goes to a heap.
#pragma once

#include "donut/solver/model/steps.hpp"

#include <array>
#include <cstddef>
#include <queue>

namespace donut {

/// A space should give low numbers to the states near its start.
using State = std::size_t;

class Queue {
public:
    struct Entry {
        Steps bound;
        State state;

        bool operator<(const Entry& other) const { return bound > other.bound; }
    };

    std::size_t size() const { return count_ + overflow_.size(); }

    void push(Entry entry) {
        if (count_ == sorted_.size()) {
            overflow_.push(entry);
            return;
        }
        std::size_t hole = count_++;
        for (; hole > 0 && entry < sorted_[hole - 1]; --hole) {
            sorted_[hole] = sorted_[hole - 1];
        }
        sorted_[hole] = entry;
    }

    Entry pop() {
        if (overflow_.empty() || (count_ > 0 && overflow_.top() < sorted_[count_ - 1])) {
            return sorted_[--count_];
        }
        const Entry top = overflow_.top();
        overflow_.pop();
        return top;
    }

private:
    std::array<Entry, 64> sorted_{}; ///< The lowest bound is last.
    std::size_t count_ = 0;
    std::priority_queue<Entry> overflow_;
};

} // namespace donut
