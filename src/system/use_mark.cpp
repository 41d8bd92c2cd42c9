// These locks belong to one opening of the file, so that closing another does not end them.
#include "donut/system/use_mark.hpp"

#include <fcntl.h>

namespace donut {
namespace {

static_assert(sizeof(off_t) >= sizeof(std::int64_t), "build with _FILE_OFFSET_BITS=64");

constexpr std::int64_t range_size = std::int64_t{1} << 31U;

/// From 1 to 2³⁰, which leaves both ends of a range to those who hold it all.
std::int64_t place_of(std::string_view text) {
    return 1 + static_cast<std::int64_t>(std::hash<std::string_view>()(text) % (range_size / 2));
}

#ifdef F_OFD_SETLK
struct flock lock_on(short type, std::int64_t first, std::int64_t end) {
    struct flock lock{};
    lock.l_type = type;
    lock.l_start = first;
    lock.l_len = end - first;
    return lock;
}

void set_mark(const OpenFile& file, std::int64_t first, std::int64_t end) {
    struct flock lock = lock_on(F_RDLCK, first, end);
    fcntl(file.descriptor, F_OFD_SETLK, &lock);
}

/// Another program's lock is on the file's own bytes, or has no end. A mark lies far past them.
bool finds_mark(const OpenFile& file, std::int64_t first, std::int64_t end) {
    struct flock found = lock_on(F_WRLCK, first, end);
    const bool is_locked =
        fcntl(file.descriptor, F_OFD_GETLK, &found) == 0 && found.l_type != F_UNLCK;
    return is_locked && found.l_start >= range_size && found.l_len > 0;
}
#else
// The older kind of lock ends when the process closes the file anywhere, so it cannot serve.
void set_mark(const OpenFile& /*file*/, std::int64_t /*first*/, std::int64_t /*end*/) {}
bool finds_mark(const OpenFile& /*file*/, std::int64_t /*first*/, std::int64_t /*end*/) {
    return false;
}
#endif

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
    set_mark(file_, start_ + first, start_ + end);
}

bool UseMark::has_other_mark(std::int64_t first, std::int64_t end) const {
    return finds_mark(file_, start_ + first, start_ + end);
}

} // namespace donut
