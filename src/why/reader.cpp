// Finds the followers, scores them, and reads the best.
#include "donut/why/reader.hpp"

#include <fmt/format.h>

#include <ranges>
#include <tuple>

namespace donut {
namespace {

/// An answer this large is not printed by chance.
constexpr Steps telling_answer = 100;
/// No slip in counting steps adds more than this. A timing may, by chance, on two corridors.
constexpr Steps likely_offset = 4;

Answer number_in(const Value* value) {
    return value != nullptr ? as_answer(value->text, 0) : std::nullopt;
}

bool is_bare(const Value& value, const Printout& printout) {
    return value.before.empty() && printout.lines[value.line].find(' ') == std::string::npos;
}

/// Where the layout alone shows this part's place: under its heading, or in two bare lines.
std::optional<const Value*> place_by_layout(const Printout& printout, Part part) {
    const std::vector<Value>& values = printout.values;
    if (printout.has_heading[number(part) - 1]) {
        const auto found = std::ranges::find_if(
            values, [&](const Value& value) { return value.heading == part && !value.is_measure; });
        return found != values.end() ? &*found : nullptr;
    }
    if (values.size() >= 2 && is_bare(values.back(), printout) &&
        is_bare(values.rbegin()[1], printout)) {
        return &values.rbegin()[part == Part::one ? 1 : 0];
    }
    return std::nullopt;
}

const Value* last_value(const Printout& printout) {
    const auto backward = std::views::reverse(printout.values);
    const auto found = std::ranges::find(backward, false, &Value::is_measure);
    return found != backward.end() ? &*found : nullptr;
}

} // namespace

const Value* Reader::Follower::find_in(const Printout& printout) const {
    const std::vector<const Value*> series = series_of(address, printout);
    if (address.rank >= std::ssize(series)) {
        return nullptr;
    }
    if (address.from == Address::From::start) {
        return series[address.rank];
    }
    // If one part printed nothing, counting from the end would land on the other part.
    return series.size() >= copies ? series.rbegin()[address.rank] : nullptr;
}

void Reader::Follower::score(const Sample& sample) {
    const Answer printed = number_in(find_in(sample.printout));
    if (!printed) {
        return;
    }
    const auto gives = [&](Answer answer) { return answer && *answer + offset == *printed; };
    hits += gives(sample.right) ? 1 : 0;
    own += gives(sample.right) && !gives(sample.other) ? 1 : 0;
    others += gives(sample.other) && !gives(sample.right) ? 1 : 0;
}

void Reader::add_follower(const Address& address, const Value& value, const Sample& sample) {
    const std::size_t copies =
        std::ranges::count_if(series_of(address, sample.printout), [&](const Value* other) {
            return other != nullptr && other->text == value.text;
        });
    Follower follower{address, number_in(&value).value_or(0) - sample.right.value_or(0),
                      &value - sample.printout.values.data(), std::min<std::size_t>(copies, 2)};
    for (const Sample& seen : samples_) {
        follower.score(seen);
    }
    followers_.push_back(std::move(follower));
}

void Reader::find_followers_of_corridors() {
    const Sample& first = samples_[0];
    const Sample& second = samples_[1];
    const auto offset = [](const Value* value, const Sample& sample) {
        const Answer printed = number_in(value);
        const bool near = printed && *printed > -1000 && *printed <= 1100;
        return near ? Answer(*printed - sample.right.value_or(0)) : std::nullopt;
    };
    const std::map<Address, const Value*> again = addresses_in(second.printout);
    for (const auto& [address, value] : addresses_in(first.printout)) {
        const auto found = again.find(address);
        if (found != again.end() && offset(value, first) &&
            offset(value, first) == offset(found->second, second)) {
            add_follower(address, *value, first);
        }
    }
}

bool Reader::learn(const std::string& output, const SolvedMaze& maze) {
    const auto before = reading();
    const Answer right = maze.right.steps;
    // A solver that prints 8,8 for a corridor will print 77,396 for two answers too.
    if (samples_.empty() &&
        output.find(fmt::format("{0},{0}", right.value_or(0))) != std::string::npos) {
        commas_ = Commas::separate;
    }
    const Sample& sample = samples_.emplace_back(
        Sample{take_apart(output, commas_), right, maze.other_part.value_or(right)});
    for (Follower& follower : followers_) {
        follower.score(sample);
    }
    if (samples_.size() == 2 && right < telling_answer) {
        find_followers_of_corridors();
    } else if (!has_learnt() && right >= telling_answer) {
        // It fails on the corridors, but may still be right on a maze like the one it was made for.
        for (const auto& [address, value] : addresses_in(sample.printout)) {
            if (number_in(value) == right) {
                add_follower(address, *value, sample);
            }
        }
    }
    return reading() != before;
}

std::tuple<Commas, std::optional<Address>, bool, bool> Reader::reading() const {
    const Follower* follower = best();
    if (follower == nullptr) {
        return {commas_, std::nullopt, false, false};
    }
    return {commas_, follower->address, knows_the_part(), follower->gives_only_the_other_part()};
}

const Reader::Follower* Reader::best() const {
    const auto merit = [&](const Follower& one) {
        const bool gives_this_part = one.own > one.others;
        const bool under_its_heading = one.address.heading == part_;
        const bool exact = one.offset == 0;
        // Where nothing else tells, part 1 is printed first and part 2 last.
        const std::ptrdiff_t order = part_ == Part::one ? -one.ordinal : one.ordinal;
        return std::tuple(gives_this_part, under_its_heading, exact, one.own - one.others, one.hits,
                          order);
    };
    const Follower* found = nullptr;
    for (const Follower& one : followers_) {
        const bool by_chance = std::abs(one.offset) > likely_offset && one.hits <= 2;
        if (!by_chance && (found == nullptr || merit(one) > merit(*found))) {
            found = &one;
        }
    }
    return found;
}

bool Reader::knows_the_part() const {
    const Follower* follower = best();
    return follower != nullptr && follower->own > follower->others;
}

const Value* Reader::find_answer(const Printout& printout) const {
    const Follower* follower = best();
    if (follower == nullptr) {
        return place_by_layout(printout, part_).value_or(last_value(printout));
    }
    // Perhaps only the other part works, and this one has a place of its own, as in "Part 2: None".
    const bool is_the_other_part =
        follower->gives_only_the_other_part() && follower->address.heading != part_;
    const Value* followed = follower->find_in(printout);
    return is_the_other_part ? place_by_layout(printout, part_).value_or(followed) : followed;
}

std::pair<std::string, Quote> Reader::read(const std::string& output) const {
    Printout printout = take_apart(output, commas_);
    if (const Value* value = find_answer(printout)) {
        return {value->text, {printout.lines[value->line], value->line + 1}};
    }
    std::erase(printout.lines, "");
    return {"", {printout.lines.empty() ? "" : printout.lines.back()}};
}

} // namespace donut
