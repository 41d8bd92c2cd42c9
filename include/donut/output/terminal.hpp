// The maze and its route in characters, one for each tile.
//
// Colour only adds to the picture. Without it, the route is still a line, doubled where it is
// striped, and the portals that it takes are still the only ones in capitals.
#pragma once

#include "donut/output/picture.hpp"

namespace donut {

void write_terminal_picture(const Picture& picture, Paint paint, const Sink& sink);

} // namespace donut
