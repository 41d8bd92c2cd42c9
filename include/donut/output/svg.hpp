// The maze and its route as one self-contained SVG image.
//
// It brings its own dark background, so it reads the same on a light or a dark page.
#pragma once

#include "donut/output/picture.hpp"

namespace donut {

void write_svg(std::string_view source, const Picture& picture, const Sink& sink);

} // namespace donut
