// Runs the steps of parsing in order.
#include "donut/parse/parse.hpp"

#include "donut/parse/labels.hpp"
#include "donut/parse/tiles.hpp"

#include <utility>

namespace donut {

Parsed parse(std::string text) {
    Lines lines(std::move(text));
    const Frame frame = find_frame(lines);
    std::optional<Diagnostic> note = note_on(lines, frame);
    try {
        Labels labels(lines, frame);
        Maze maze = read_tiles(lines, frame, [&](Point letter) { labels.add_letter(letter); });
        maze.ports = labels.ports();
        return {std::move(maze), std::move(note), labels.portal_on_one_rim()};
    } catch (InputError& refusal) {
        // What was skipped may be the very thing that is missing.
        if (note) {
            refusal.notes.push_back(*note);
        }
        throw;
    }
}

} // namespace donut
