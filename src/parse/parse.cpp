// Runs the steps of parsing in order.
#include "donut/parse/parse.hpp"

#include "donut/parse/diagnose.hpp"
#include "donut/parse/labels.hpp"
#include "donut/parse/tiles.hpp"

#include <utility>

namespace donut {

Parsed parse(std::string text) {
    Lines lines(std::move(text));
    std::optional<Diagnostic> note;
    try {
        const Frame frame = find_frame(lines);
        note = note_on(lines, frame);
        Labels labels(lines, frame);
        Maze maze = read_tiles(lines, frame, labels);
        maze.ports = labels.ports();
        return {std::move(maze), std::move(note), labels.portal_on_one_rim()};
    } catch (InputError& refusal) {
        refusal = unreadable_byte(lines).value_or(refusal);
        // What was skipped may be the very thing that is missing.
        if (note) {
            refusal.notes.push_back(*note);
        }
        throw;
    }
}

} // namespace donut
