// A file's date of writing, by which a build decides what to do again.
#pragma once

#include <filesystem>

namespace donut {

/// The earliest time there is, if the file is missing.
std::filesystem::file_time_type time_of_writing(const std::filesystem::path& path);

/// Dates the file so that a build sees it as changed. Returns false if the system refuses.
bool mark_as_new(const std::filesystem::path& path);

} // namespace donut
