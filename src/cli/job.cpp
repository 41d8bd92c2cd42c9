// Reads, parses, contracts and solves one file, and times each stage.
#include "donut/cli/job.hpp"

#include "donut/cli/help.hpp"
#include "donut/debugger/run/user_file.hpp"
#include "donut/output/json.hpp"
#include "donut/output/messages.hpp"
#include "donut/solver/contract/contract.hpp"
#include "donut/solver/search/solve.hpp"
#include "donut/system/io.hpp"

#include <new>

namespace donut {

Job run_job(const std::string& file, const Options& options) {
    using Clock = std::chrono::steady_clock;
    Job job{file};
    auto last = options.stats ? Clock::now() : Clock::time_point();
    const auto lap = [&](std::string_view stage) {
        if (options.stats) {
            job.times.push_back({stage, Clock::now() - last});
            last = Clock::now();
        }
    };
    if (const std::optional<InputError> aside = moved_aside(file)) {
        for (const Diagnostic& note : {aside->error, aside->notes.front()}) {
            write_err(note_message(job.source(), note, paint_for(Stream::err, options.color)));
        }
    }
    try {
        std::string text = read_file(file);
        job.text = options.solver.empty() ? "" : text;
        lap("read");
        const Parsed& parsed = job.parsed.emplace(parse(std::move(text)));
        lap("parse");
        if (parsed.note) {
            write_err(
                note_message(job.source(), *parsed.note, paint_for(Stream::err, options.color)));
        }
        job.graph = contract(parsed.maze);
        const Chains chains = find_chains(job.graph);
        lap("contract");
        for (const Part part : {Part::one, Part::two}) {
            if (options.list || options.part.value_or(part) != part) {
                continue;
            }
            if (part == Part::two && parsed.part2_error) {
                throw InputError(*parsed.part2_error);
            }
            job.solutions.push_back(
                options.command == Command::solve
                    ? solve(chains, part)
                    : shallowest(job.graph, solve(chains, part, Detail::route)));
            lap(part == Part::one ? "part 1" : "part 2");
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

Status finish(const Job& job, const Options& options) {
    if (job.refusal) {
        // When solving, the error stands beside the parts that were answered.
        write_out(options.json && options.command != Command::solve
                      ? answers_json(job.file, {}, job.refusal)
                      : "");
        write_err(error_message(job.source(), *job.refusal, paint_for(Stream::err, options.color)));
        return Status::error;
    }
    const bool all_routed = std::ranges::all_of(
        job.solutions, [](const Solution& solution) { return solution.steps.has_value(); });
    return all_routed ? Status::answered : Status::unanswered;
}

} // namespace donut
