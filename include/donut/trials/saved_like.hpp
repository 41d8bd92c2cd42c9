// A trial in the form that the user's own file is saved in, since a solver is written against that.
#pragma once

#include <string>
#include <string_view>

namespace donut {

/// Takes over the file's byte order mark, its line ends, its trimmed lines, and the blank lines or
/// lack of a newline around it. `maze` has padded lines that each end in a newline.
std::string saved_like(std::string_view file, std::string_view maze);

} // namespace donut
