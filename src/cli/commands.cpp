// One function for each command.
#include "donut/cli/commands.hpp"

#include "donut/cli/system.hpp"
#include "donut/model/text.hpp"
#include "donut/output/json.hpp"

namespace donut {
namespace {

Status run_solve(const Options& options) {
    Status worst = Status::answered;
    for (const std::string& file : options.files) {
        const Job job = run_job(file, options.part, Detail::steps, options.color);
        const std::string prefix = options.files.size() > 1 ? printable(job.source()) + ": " : "";
        if (options.json) {
            write_out(answers_json(file, job.solutions, job.refusal));
        } else if (options.part && !job.refusal) {
            write_out(bare_answer_line(job.solutions.front(), prefix));
        } else {
            write_out(answer_lines(job.solutions, prefix));
        }
        if (options.stats && job.parsed) {
            write_err(
                statistics(job.source(), job.parsed->maze, job.graph, job.solutions, job.times));
        }
        worst = std::max(worst, finish(job, options.color));
    }
    return worst;
}

} // namespace

Status run(const Options& options) {
    switch (options.command) {
    case Command::solve:
        return run_solve(options);
    case Command::print:
        write_out(options.text);
    }
    return Status::answered;
}

} // namespace donut
