// Sets a date, and reads it back to see what the file system has kept.
#include "donut/system/dates.hpp"

#include <array>
#include <ctime>

#include <fcntl.h>
#include <sys/stat.h>

namespace donut {

namespace fs = std::filesystem;

namespace {

/// Only the file's owner may choose its date.
bool set_date(const fs::path& path, timespec date) {
    const std::array<timespec, 2> times{date, date};
    return utimensat(AT_FDCWD, path.c_str(), times.data(), 0) == 0;
}

/// Whether a build may compare just the whole seconds of a date that has been set with a fraction.
bool compares_whole_seconds([[maybe_unused]] const fs::path& path) {
#ifdef __APPLE__
    return true; // Its make does.
#else
    return time_of_writing(path).time_since_epoch() % std::chrono::seconds(1) ==
           std::chrono::seconds(0);
#endif
}

} // namespace

fs::file_time_type time_of_writing(const fs::path& path) {
    std::error_code ignored;
    return fs::last_write_time(path, ignored);
}

/// A build that embeds the file must find it newer than the last build, and must itself end up
/// newer than the file, or Ninja goes on for ever. So the date is now, by a finer clock than a
/// write's. It is set ahead only where the fraction is lost, and then by two seconds, since FAT
/// counts in twos.
bool mark_as_new(const fs::path& path) {
    timespec now{};
    clock_gettime(CLOCK_REALTIME, &now);
    if (!set_date(path, now)) {
        return utimensat(AT_FDCWD, path.c_str(), nullptr, 0) == 0;
    }
    now.tv_sec += 2;
    return !compares_whole_seconds(path) || set_date(path, now);
}

} // namespace donut
