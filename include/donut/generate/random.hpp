// Random choices that a seed fixes on every platform.
//
// The standard fixes what std::mt19937_64 gives, but not its distributions or std::shuffle. Callers
// draw once in a statement, since the order of evaluation within one is not fixed either.
#pragma once

#include <cstdint>
#include <random>
#include <utility>
#include <vector>

namespace donut {

class Random {
public:
    explicit Random(std::uint64_t seed) : engine_(seed) {}

    int below(std::size_t limit) { return static_cast<int>(engine_() % limit); }

    /// Both sides of the comparison are exact, so rounding plays no part.
    bool chance(double share) { return static_cast<double>(engine_() >> 32U) < share * 0x1p32; }

    template <class Item>
    void shuffle(std::vector<Item>& items) {
        for (std::size_t left = items.size(); left > 1; --left) {
            std::swap(items[left - 1], items[below(left)]);
        }
    }

private:
    std::mt19937_64 engine_;
};

} // namespace donut
