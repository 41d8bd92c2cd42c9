// One function for each command.
#include "donut/cli/job.hpp"

#include "donut/debugger/trials/trap.hpp"
#include "donut/output/json.hpp"
#include "donut/output/listing.hpp"
#include "donut/output/picture.hpp"
#include "donut/solver/model/text.hpp"
#include "donut/system/io.hpp"

#include <fmt/format.h>

#include <random>

namespace donut {
namespace {

Status run_solve(const Options& options) {
    Status worst = Status::answered;
    for (const std::string& file : options.files) {
        const Job job = run_job(file, options);
        const std::string prefix = options.files.size() > 1 ? printable(job.source()) + ": " : "";
        write_out(options.json ? answers_json(file, job.solutions(), job.refusal)
                               : answer_lines(job.solutions(), prefix, options.part.has_value()));
        if (options.stats && job.solved) {
            write_err(statistics(job.source(), *job.solved, job.times));
        }
        worst = std::max(worst, finish(job, options));
    }
    return worst;
}

Status run_route(const Options& options) {
    const Job job = run_job(options.files.front(), options);
    if (const std::optional<Solved>& solved = job.solved) {
        for (const Solution& solution : solved->solutions) {
            if (options.json) {
                write_route_json(job.file, solved->graph, solution, write_out);
            } else {
                write_out(&solution == solved->solutions.data() ? "" : "\n");
                write_listing(solved->graph, solution, write_out);
            }
        }
    }
    return finish(job, options);
}

Status run_draw(const Options& options) {
    const Job job = run_job(options.files.front(), options);
    if (job.solved && !job.refusal) {
        Picture picture{job.solved->parsed.maze, job.solved->graph, job.solutions().front(),
                        options.level};
        if (picture.solution.steps && options.level && *options.level > picture.deepest) {
            throw InputError({fmt::format("the route never visits level {}; its deepest is {}",
                                          *options.level, picture.deepest)});
        }
        picture.trail = find_trail(picture.maze, picture.graph, picture.solution,
                                   [&](int level) { return picture.band_bit(level); });
        if (options.svg) {
            write_svg(job.source(), picture, write_out);
        } else {
            write_terminal_picture(picture, paint_for(Stream::out, options.color), write_out);
        }
    }
    return finish(job, options);
}

Status run_graph(const Options& options) {
    const Job job = run_job(options.files.front(), options);
    if (job.solved && options.list) {
        options.json ? write_graph_json(job.file, job.solved->graph, write_out)
                     : write_graph_listing(job.solved->graph, write_out);
    } else if (job.solved && !job.refusal) {
        write_dot(job.source(), job.solved->graph, job.solutions().front(), write_out);
    }
    return finish(job, options);
}

Status run_generate(const Options& options) {
    const std::uint64_t seed = options.seed ? *options.seed : std::random_device()();
    const Mistake* mistake = find_mistake(options.trap);
    if (mistake != nullptr) {
        const Trap trap = trap_for(*mistake, seed);
        write_out(trap.text);
        write_err(trap_text(*mistake, trap));
    } else {
        write_out(options.puzzle ? generate_puzzle(seed) : generate(options.request, seed));
    }
    const bool seed_matters = mistake == nullptr || mistake->has_limit;
    if (seed_matters && !options.seed) {
        write_err(fmt::format("Seed: {}\n", seed));
    }
    return Status::answered;
}

} // namespace

Status run(const Options& options) {
    switch (options.command) {
    case Command::route:
        return run_route(options);
    case Command::draw:
        return run_draw(options);
    case Command::graph:
        return run_graph(options);
    case Command::why:
        return run_why(options);
    case Command::generate:
        return run_generate(options);
    case Command::solve:
        break;
    }
    return run_solve(options);
}

} // namespace donut
