// Takes each output apart twice: to find the constants, and then to give the rest their addresses.
#include "donut/debugger/why/columns.hpp"

#include <set>
#include <unordered_map>

namespace donut {
namespace {

// These bound the time and memory that a flood of numbers can take.
constexpr int most_ranks = 16;
constexpr std::size_t most_new_columns = 512; ///< From one end of one output.
constexpr std::size_t most_columns = 4096;

/// The runs that show what the solver means to print: those that ended well. If they all have the
/// same answer, its own would pass for a constant, so the two corridors count too.
std::vector<std::size_t> samples_among(Runs runs) {
    std::vector<std::size_t> samples;
    std::set<Answer> answers;
    for (std::size_t run = 0; run < runs.size(); ++run) {
        if (runs[run].ended_well()) {
            samples.push_back(run);
            answers.insert(runs[run].right());
        }
    }
    if (answers.size() < 2) {
        samples.insert(samples.end(), {0, std::min<std::size_t>(1, runs.size() - 1)});
    }
    return samples;
}

/// The fingerprints of the values that several runs all print.
struct Constants {
    std::unordered_map<std::size_t, int> counts;
    std::vector<std::size_t> ending; ///< Those that all the runs end with, the last first.

    explicit Constants(const std::vector<Value>& values) {
        for (const Value& value : values) {
            ++counts[value.fingerprint];
            ending.push_back(value.fingerprint);
        }
        std::ranges::reverse(ending);
    }

    void keep_those_in(Constants other) {
        ending.erase(std::ranges::mismatch(ending, other.ending).in1, ending.end());
        for (auto& [fingerprint, count] : counts) {
            count = std::min(count, other.counts[fingerprint]);
        }
    }
};

/// Sets `is_constant` on those of one run's values that every run prints. The solver's own line may
/// equal an example's by chance. The example is then the first of the two, unless every run ends
/// with it.
std::vector<Value> marked(Constants constants, std::vector<Value> values) {
    constants.keep_those_in(Constants(values));
    for (Value& value : std::span(values).last(constants.ending.size())) {
        value.kind.is_constant = true;
        --constants.counts[value.fingerprint];
    }
    for (Value& value : std::span(values).first(values.size() - constants.ending.size())) {
        int& copies_left = constants.counts[value.fingerprint];
        if (copies_left > 0) {
            value.kind.is_constant = true;
            --copies_left;
        }
    }
    return values;
}

/// A constant that is bare or named stays, with its mark. "None" counts as no constant, since that
/// may be the answer on every maze.
std::vector<Value> without(const Constants& constants, std::vector<Value> values) {
    std::vector<Value> left;
    for (Value value : marked(constants, std::move(values))) {
        value.kind.is_constant &= value.number.has_value();
        if (!value.kind.is_constant || value.look == Look::bare || value.is_called_answer()) {
            left.push_back(value);
        }
    }
    return left;
}

/// Whether a constant comes from a statement that also prints something which varies. A bare 42
/// below "396 tiles" is of that one's kind, but not from its statement.
bool is_example(const Value& value, const Columns& columns) {
    Kind varying = value.kind;
    varying.is_constant = false;
    const auto found = columns.find({varying, -1});
    if (!value.kind.is_constant || found == columns.end()) {
        return false;
    }
    const Value other = first_in(found->second);
    return value.look == other.look || value.at < other.at;
}

/// Calls `visit` with each value and its address, counted from one end.
template <class Visit>
void for_each_address(const std::vector<Value>& values, bool from_end, Visit visit) {
    std::map<Kind, int> seen;
    for (std::size_t i = 0; i < values.size(); ++i) {
        const Value& value = values[from_end ? values.size() - 1 - i : i];
        if (const int rank = seen[value.kind]++; rank < most_ranks) {
            visit(Address{value.kind, from_end ? -1 - rank : rank}, value);
        }
    }
}

} // namespace

Value first_in(const Column& column) {
    return std::ranges::find_if(column, [](auto& one) { return one.has_value(); })
        ->value_or(Value{});
}

bool is_near(Answer number, Answer right) {
    return number && right && *number >= *right - *right / 3 && *number <= *right + *right / 2;
}

bool follows_mazes(const Column& column, Runs runs) {
    std::map<Steps, std::set<Answer>> answers_by_surplus;
    std::map<std::pair<Answer, Answer>, bool> is_near_in_case;
    for (std::size_t run = 0; run < column.size(); ++run) {
        const TrialRun& one = runs[run];
        if (const Answer number = number_in(column[run])) {
            is_near_in_case[{number, one.right()}] =
                is_near(number, one.right()) || is_near(number, other_part(one));
            answers_by_surplus[std::max<Steps>(*number, 0) - one.right().value_or(0)].insert(
                one.right());
        }
    }
    const auto near = std::ranges::count_if(is_near_in_case, [](auto& one) { return one.second; });
    return 2 * near > std::ssize(is_near_in_case) &&
           std::ranges::any_of(answers_by_surplus, [](const auto& entry) {
               return std::abs(entry.first) <= 4 && entry.second.size() > 1;
           });
}

/// A crash may quote the line of source that was to print the answer, with the mark in it. So there
/// a value counts only if it is straight after the mark, or if those of its kind follow the mazes.
Column column_after(std::string_view mark, Runs runs, Commas commas) {
    Column column(runs.size());
    std::map<Kind, Column> by_kind;
    for (std::size_t run = 0; run < runs.size(); ++run) {
        const std::optional<Value> value = value_after(mark, runs[run], commas);
        column[run] = value;
        if (value) {
            by_kind.try_emplace(value->kind, runs.size()).first->second[run] = value;
        }
    }
    for (std::size_t run = 0; run < runs.size(); ++run) {
        std::optional<Value>& value = column[run];
        const bool may_be_source = value && !value->is_named && !runs[run].ended_well();
        if (may_be_source && !follows_mazes(by_kind[value->kind], runs)) {
            value.reset();
        }
    }
    return column;
}

Columns line_up(Runs runs, Commas commas) {
    const std::vector<std::size_t> samples = samples_among(runs);
    Columns columns;
    for (const Channel channel : {Channel::out, Channel::err}) {
        const auto values_of = [&](std::size_t run) {
            return values_in(runs[run], channel, commas);
        };
        Constants constants(values_of(samples.front()));
        for (const std::size_t run : samples) {
            constants.keep_those_in(Constants(values_of(run)));
        }
        const auto enter = [&](std::size_t run, bool is_sample) {
            const std::vector<Value> values = without(constants, values_of(run));
            for (const bool from_end : {true, false}) {
                const std::size_t most = std::min(columns.size() + most_new_columns, most_columns);
                for_each_address(values, from_end, [&](const Address& address, const Value& value) {
                    // Larger mazes bring long logs, so only the last of a kind opens a column
                    // there.
                    const bool may_open =
                        run == samples.front() || (is_sample && address.rank == -1);
                    if (columns.contains(address) || (may_open && columns.size() < most)) {
                        columns.try_emplace(address, runs.size()).first->second[run] = value;
                    }
                });
            }
        };
        for (const std::size_t run : samples) {
            enter(run, true);
        }
        for (std::size_t run = 0; run < runs.size(); ++run) {
            if (std::ranges::count(samples, run) == 0) {
                enter(run, false);
            }
        }
    }
    std::erase_if(columns,
                  [&](const auto& entry) { return is_example(first_in(entry.second), columns); });
    return columns;
}

} // namespace donut
