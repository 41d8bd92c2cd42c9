// Commands for sh, in which any path stays text.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace donut {

/// Whether the text means itself to a shell, inside any quotes or none.
bool is_plain_word(std::string_view text);

/// The text as one word that is safe to print, in quotes if it needs them.
std::string shell_word(std::string_view text);

/// The same for a path, which no command then takes for an option.
std::string shell_path(const std::string& path);

std::string shell_command(std::span<const std::string> words);

/// The command with the path for each {}. The path must be a plain word.
std::string with_path(std::string command, std::string_view path);

/// The same, safe to print, and with the path as standard input if the command has no {}.
std::string to_run_again(const std::string& command, std::string_view path);

} // namespace donut
