// These locks belong to one opening of the file, so that closing another does not end them.
#include "donut/system/use_mark.hpp"

#include <fcntl.h>

namespace donut {
namespace {

constexpr std::int64_t range_size = std::int64_t{1} << 31U;

/// From 1 to 2³⁰, which leaves both ends of a range to those who hold it all.
std::int64_t place_of(std::string_view text) {
    return 1 + static_cast<std::int64_t>(std::hash<std::string_view>()(text) % (range_size / 2));
}

struct flock lock_on(short type, std::int64_t first, std::int64_t size) {
    struct flock lock{};
    lock.l_type = type;
    lock.l_start = first;
    lock.l_len = size;
    return lock;
}

} // namespace

UseMark::UseMark(const std::string& path, std::string_view name)
    : file_{open(path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC)},
      start_(place_of(name) * range_size) {}

bool UseMark::share(std::string_view text) const {
    const std::int64_t own = place_of(text);
    mark(own, own + 1);
    return !has_other_mark(0, own) && !has_other_mark(own + 1, range_size);
}

bool UseMark::hold() const {
    mark(0, range_size);
    return !has_other_mark(0, range_size);
}

void UseMark::mark(std::int64_t first, std::int64_t end) const {
    struct flock lock = lock_on(F_RDLCK, start_ + first, end - first);
    fcntl(file_.descriptor, F_OFD_SETLK, &lock);
}

bool UseMark::has_other_mark(std::int64_t first, std::int64_t end) const {
    struct flock lock = lock_on(F_WRLCK, start_ + first, end - first);
    return fcntl(file_.descriptor, F_OFD_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
}

} // namespace donut
