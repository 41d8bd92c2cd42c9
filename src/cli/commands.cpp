// One function for each command.
#include "donut/cli/commands.hpp"

#include "donut/cli/system.hpp"
#include "donut/cli/why.hpp"
#include "donut/model/text.hpp"
#include "donut/output/dot.hpp"
#include "donut/output/json.hpp"
#include "donut/output/listing.hpp"
#include "donut/output/svg.hpp"
#include "donut/output/terminal.hpp"
#include "donut/output/verdict.hpp"

#include <fmt/format.h>

#include <random>

namespace donut {
namespace {

Status run_solve(const Options& options) {
    Status worst = Status::answered;
    for (const std::string& file : options.files) {
        const Job job = run_job(file, parts_for(options.part), Detail::steps, options.color);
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

Status run_route(const Options& options) {
    const Job job =
        run_job(options.files.front(), parts_for(options.part), Detail::route, options.color);
    for (const Solution& solution : job.solutions) {
        if (options.json) {
            write_route_json(job.file, job.graph, solution, write_out);
        } else {
            write_out(&solution == job.solutions.data() ? "" : "\n");
            write_listing(job.graph, solution, write_out);
        }
    }
    if (options.json && job.refusal) {
        write_out(answers_json(job.file, {}, job.refusal));
    }
    return finish(job, options.color);
}

Status run_draw(const Options& options) {
    const Job job = run_job(options.files.front(), parts_for(options.part.value_or(Part::one)),
                            Detail::route, options.color);
    if (job.parsed && !job.refusal) {
        Picture picture{job.parsed->maze, job.graph, job.solutions.front(), options.level};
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
    return finish(job, options.color);
}

Status run_graph(const Options& options) {
    const bool drawn = !options.json && !options.list;
    const Job job = run_job(options.files.front(),
                            drawn ? parts_for(options.part.value_or(Part::one)) : Parts{},
                            Detail::route, options.color);
    if (job.refusal) {
        write_out(options.json ? answers_json(job.file, {}, job.refusal) : "");
    } else if (drawn) {
        write_dot(job.source(), job.graph, job.solutions.front(), write_out);
    } else if (options.json) {
        write_graph_json(job.file, job.graph, write_out);
    } else {
        write_graph_listing(job.graph, write_out);
    }
    return finish(job, options.color);
}

Status run_generate(const Options& options) {
    const std::uint64_t seed = options.seed ? *options.seed : std::random_device()();
    if (options.trap != nullptr) {
        const Trap trap = trap_for(*options.trap, seed);
        write_out(trap.text);
        write_err(trap_text(*options.trap, trap));
    } else {
        write_out(generate(options.request, seed));
    }
    if (!options.seed) {
        write_err(fmt::format("Seed: {}\n", seed));
    }
    return Status::answered;
}

} // namespace

Status run(const Options& options) {
    switch (options.command) {
    case Command::solve:
        return run_solve(options);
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
    case Command::print:
        write_out(options.text);
    }
    return Status::answered;
}

} // namespace donut
