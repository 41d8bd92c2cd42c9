// Reads, parses, contracts and solves one file, and times each stage.
#include "donut/cli/job.hpp"

#include "donut/cli/help.hpp"
#include "donut/cli/system.hpp"
#include "donut/contract/contract.hpp"
#include "donut/mistakes/depth_cap.hpp"
#include "donut/output/messages.hpp"
#include "donut/search/solve.hpp"

#include <new>
#include <utility>

namespace donut {

Job run_job(const std::string& file, Parts parts, Detail detail, When color, std::string* copy) {
    Job job{file};
    job.times.reserve(5);
    auto last = std::chrono::steady_clock::now();
    const auto lap = [&](std::string_view stage) {
        const auto now = std::chrono::steady_clock::now();
        job.times.push_back({stage, now - std::exchange(last, now)});
    };
    try {
        std::string text = read_file(file);
        if (copy != nullptr) {
            *copy = text;
        }
        lap("read");
        const Parsed& parsed = job.parsed.emplace(parse(std::move(text)));
        lap("parse");
        if (parsed.note) {
            write_err(note_message(job.source(), *parsed.note, paint_for(Stream::err, color)));
        }
        job.graph = contract(parsed.maze);
        const Chains chains = find_chains(job.graph);
        lap("contract");
        if (parts.one) {
            job.solutions.push_back(solve(chains, Part::one, detail));
            lap("part 1");
        }
        if (parts.two && parsed.part2_error) {
            job.refusal = parsed.part2_error;
        } else if (parts.two) {
            Solution solution = solve(chains, Part::two, detail);
            job.solutions.push_back(
                detail == Detail::route ? shallowest(job.graph, std::move(solution)) : solution);
            lap("part 2");
        }
    } catch (const InputError& refusal) {
        job.refusal = refusal;
        if (find_topic(file) != nullptr && !file_exists(file)) {
            job.refusal->notes.push_back({"a command goes first, before any option or file"});
        }
    } catch (const std::bad_alloc&) {
        job.refusal = InputError({"out of memory"});
    }
    return job;
}

Status finish(const Job& job, When color) {
    if (job.refusal) {
        write_err(error_message(job.source(), *job.refusal, paint_for(Stream::err, color)));
        return Status::error;
    }
    const bool all_routed = std::ranges::all_of(
        job.solutions, [](const Solution& solution) { return solution.steps.has_value(); });
    return all_routed ? Status::answered : Status::unanswered;
}

} // namespace donut
