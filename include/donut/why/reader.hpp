// Learns where a solver prints its answer, from what it prints for mazes whose answers are known.
//
// The first two mazes are corridors of different lengths, and the answer is a number that follows
// the length. Often several do, since both parts are equal on a corridor. So each keeps a score on
// every later maze, and those where the parts differ show which number is this part's.
#pragma once

#include "donut/why/address.hpp"
#include "donut/why/attempt.hpp"

namespace donut {

/// Reads one of a solver's two streams.
class Reader {
public:
    explicit Reader(Part part) : part_(part) {}

    /// Returns whether earlier outputs may now be read differently.
    bool learn(const std::string& output, const SolvedMaze& maze);

    /// Whether some number has followed the mazes. If none has, the answer is guessed.
    bool has_learnt() const { return best() != nullptr; }

    /// Whether what is read is known to be this part's answer, and not the other's.
    bool knows_the_part() const;

    /// The answer's text, which is empty if none stands in its place, and the line that it is on.
    std::pair<std::string, Quote> read(const std::string& output) const;

private:
    struct Sample {
        Printout printout;
        Answer right;
        Answer other; ///< To the other part.
    };

    /// A place where a number followed the maze.
    struct Follower {
        Address address;
        Steps offset;           ///< From the right answer. A faulty solver may be 1 off, say.
        std::ptrdiff_t ordinal; ///< Of its value, in the output where it was found.
        std::size_t copies; ///< Of that value in its series there: 2, if both parts are printed.
        int hits = 0;       ///< Mazes on which it gave this part's answer.
        int own = 0;        ///< Those of them where the parts differ.
        int others = 0;     ///< Mazes where it gave the other part's answer instead.

        bool gives_only_the_other_part() const { return own == 0 && others > 0; }
        const Value* find_in(const Printout& printout) const;
        void score(const Sample& sample);
    };

    void add_follower(const Address& address, const Value& value, const Sample& sample);
    void find_followers_of_corridors();
    const Follower* best() const;
    /// All that `read` and `knows_the_part` depend on.
    std::tuple<Commas, std::optional<Address>, bool, bool> reading() const;
    const Value* find_answer(const Printout& printout) const;

    Part part_;
    Commas commas_ = Commas::join;
    std::vector<Sample> samples_;
    std::vector<Follower> followers_;
};

} // namespace donut
