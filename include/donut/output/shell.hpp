// Commands for sh, in which any path stays text.
#pragma once

#include <string>
#include <string_view>

namespace donut {

/// The text as one word, in quotes if it needs them.
std::string shell_word(std::string_view text);

/// The command with the path for each {}, which may stand inside the user's own quotes.
std::string with_path(std::string_view command, std::string_view path);

/// The same, and with the path as standard input if the command has no {}.
std::string to_run_again(std::string_view command, std::string_view path);

} // namespace donut
