// Sorts 64 bytes into open tiles, walls and spaces at once. These are the only intrinsics; the
// other vector code is a plain loop in prune.cpp, which the compiler also builds for AVX2.
#pragma once

#include "donut/solver/model/grid.hpp"

#include <span>

#if defined(__SSE2__) && !defined(DONUT_PORTABLE)
#define DONUT_SSE2
#include <emmintrin.h>
#endif

namespace donut {

using Chunk = std::span<const char, word_bits>;

/// Bit i of each word stands for byte i of the chunk.
struct Classes {
    Word open = 0;
    Word walls = 0;
    Word spaces = 0;

    bool operator==(const Classes&) const = default;
};

inline Classes classify_portable(Chunk chunk) {
    Classes classes;
    for (unsigned i = 0; i < chunk.size(); ++i) {
        classes.open |= static_cast<Word>(chunk[i] == '.') << i;
        classes.walls |= static_cast<Word>(chunk[i] == '#') << i;
        classes.spaces |= static_cast<Word>(chunk[i] == ' ') << i;
    }
    return classes;
}

inline Classes classify(Chunk chunk) {
#ifdef DONUT_SSE2
    Classes classes;
    for (unsigned i = 0; i < chunk.size(); i += sizeof(__m128i)) {
        const __m128i bytes = _mm_loadu_si128(reinterpret_cast<const __m128i*>(&chunk[i]));
        const auto equal_to = [&](char c) {
            return static_cast<Word>(_mm_movemask_epi8(_mm_cmpeq_epi8(bytes, _mm_set1_epi8(c))))
                   << i;
        };
        classes.open |= equal_to('.');
        classes.walls |= equal_to('#');
        classes.spaces |= equal_to(' ');
    }
    return classes;
#else
    return classify_portable(chunk);
#endif
}

} // namespace donut
