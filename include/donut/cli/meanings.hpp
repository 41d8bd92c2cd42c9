// What a user may have meant by a word that is no option, no command and no file.
#pragma once

#include "donut/cli/options.hpp"

namespace donut {

/// Whether one letter is missing, added or wrong, or two neighbours are swapped.
bool is_typo_for(std::string_view typed, std::string_view meant);

/// 1 or 2 for a word such as "2", "-2", "part2" or "--part2".
std::optional<int> part_meant_by(std::string_view word);

/// Lists the commands, and says where one goes.
std::string about_commands();

/// A note on one of the files, if it does not exist and looks like a part or a command.
std::optional<Diagnostic> other_meaning(const std::string& file, const Options& options);

} // namespace donut
