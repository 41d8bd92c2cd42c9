// Hands one file to the solver, times its stages, and prints the notes on it.
#include "donut/cli/job.hpp"

#include "donut/cli/meanings.hpp"
#include "donut/debugger/run/user_file.hpp"
#include "donut/output/json.hpp"
#include "donut/output/messages.hpp"
#include "donut/system/io.hpp"

#include <new>

namespace donut {
namespace {

std::span<const Part> parts_to_solve(const Options& options) {
    static constexpr std::array both{Part::one, Part::two};
    const std::span<const Part> asked = options.part ? std::span(&*options.part, 1) : both;
    return asked.first(options.list ? 0 : asked.size());
}

} // namespace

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
    const auto note = [&](const Diagnostic& what) {
        write_err(note_message(job.source(), what, paint_for(Stream::err, options.color)));
    };
    if (const std::optional<InputError> aside = moved_aside(file)) {
        note(aside->error);
        note(aside->notes.front());
    }
    if (file == "-" && is_terminal(Stream::in)) {
        write_err("Paste the maze, then press Enter and Ctrl-D.\n");
    }
    try {
        std::string text = read_file(file);
        job.text = options.solver.empty() ? "" : text;
        lap("read");
        const Detail detail = options.command == Command::solve ? Detail::steps : Detail::route;
        const Solved& solved =
            job.solved.emplace(solve_text(std::move(text), parts_to_solve(options), detail, lap));
        job.refusal = solved.refusal;
        if (solved.parsed.note) {
            note(*solved.parsed.note);
        }
    } catch (const InputError& refusal) {
        job.refusal = refusal;
        if (const std::optional<Diagnostic> meaning = other_meaning(file, options)) {
            job.refusal->notes.push_back(*meaning);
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
        job.solutions(), [](const Solution& solution) { return solution.steps.has_value(); });
    return all_routed ? Status::answered : Status::unanswered;
}

} // namespace donut
