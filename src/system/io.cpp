// Reads and writes through POSIX.
#include "donut/system/io.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <cstdlib>
#include <system_error>
#include <utility>

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

namespace donut {
namespace {

InputError unreadable() {
    return InputError({"cannot read the file: " + std::generic_category().message(errno)});
}

void check_size(std::size_t size) {
    if (size > max_input_bytes) {
        throw InputError(
            {fmt::format("the input is over the limit of {} MiB", max_input_bytes >> 20U)});
    }
}

/// After a failed read or write. A pipe that was left non-blocking is waited for.
bool can_retry(int descriptor, short event) {
    pollfd waited{descriptor, event, 0};
    return (errno == EAGAIN && poll(&waited, 1, -1) >= 0) || errno == EINTR;
}

std::string read_all(int descriptor) {
    struct stat status{};
    const bool sized =
        fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode) && status.st_size > 0;
    const std::size_t expected = sized ? status.st_size : 1U << 16U;
    check_size(expected);
    // One spare byte shows whether more is coming.
    std::string text(expected + 1, '\0');
    std::size_t size = 0;
    while (const ssize_t got = read(descriptor, &text[size], text.size() - size)) {
        if (got < 0 && !can_retry(descriptor, POLLIN)) {
            throw unreadable();
        }
        size += std::max<ssize_t>(got, 0);
        check_size(size);
        if (sized && size == expected) {
            break;
        }
        if (size == text.size()) {
            text.resize(std::min(2 * size, max_input_bytes + 1));
        }
    }
    text.resize(size);
    return text;
}

std::int64_t time_of_access(const std::string& file) {
    struct stat status{};
    return stat(file.c_str(), &status) == 0 ? status.st_atime : 0;
}

/// Standard output that is not yet written, and the first error in writing it.
struct Pending {
    std::string text;
    int error = 0;

    void flush() {
        error = error != 0 ? error : write_all(STDOUT_FILENO, text);
        text.clear();
    }
} pending;

} // namespace

OpenFile::~OpenFile() {
    if (descriptor >= 0) {
        close(descriptor);
    }
}

int write_all(int descriptor, std::string_view text) {
    while (!text.empty()) {
        const ssize_t put = write(descriptor, text.data(), text.size());
        if (put < 0 && !can_retry(descriptor, POLLOUT)) {
            return errno;
        }
        text.remove_prefix(std::max<ssize_t>(put, 0));
    }
    return 0;
}

std::string read_file(const std::string& file) {
    if (file == "-") {
        return read_all(STDIN_FILENO);
    }
    const OpenFile opened{open(file.c_str(), O_RDONLY)};
    if (opened.descriptor < 0) {
        throw unreadable();
    }
    return read_all(opened.descriptor);
}

bool file_exists(const std::string& file) { return access(file.c_str(), F_OK) == 0; }

bool file_holds(const std::string& file, std::string_view text) {
    struct stat status{};
    return stat(file.c_str(), &status) == 0 && S_ISREG(status.st_mode) &&
           std::cmp_equal(status.st_size, text.size()) && read_file(file) == text;
}

ReadWatch::ReadWatch(std::string file) : file_(std::move(file)) {
    // Most systems note an access only if the last one is long past.
    const std::array<timespec, 2> times{{{0, 0}, {0, UTIME_OMIT}}};
    utimensat(AT_FDCWD, file_.c_str(), times.data(), 0);
    accessed_at_ = time_of_access(file_);
}

bool ReadWatch::was_read() const { return time_of_access(file_) != accessed_at_; }

void require(bool succeeded, const std::string& what) {
    if (!succeeded) {
        throw std::system_error(errno, std::generic_category(), what);
    }
}

void write_out(std::string_view text) {
    static const bool watched = is_terminal(Stream::out);
    pending.text += text;
    if (watched || pending.text.size() >= 1U << 14U) {
        flush_out();
    }
}

void flush_out() {
    pending.flush();
    if (pending.error != 0) {
        throw std::system_error(pending.error, std::generic_category(), "cannot write the output");
    }
}

void write_err(std::string_view text) {
    pending.flush(); // Keeps the two streams in order.
    write_all(STDERR_FILENO, text);
}

void write_out_quietly(std::string_view text) {
    pending.text += text;
    pending.flush();
}

void occupy_closed_streams() {
    for (const int descriptor : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        require(fcntl(descriptor, F_GETFD) >= 0 || open("/dev/null", O_RDONLY) >= 0,
                "cannot open /dev/null");
    }
}

bool is_terminal(Stream stream) { return isatty(static_cast<int>(stream)) != 0; }

Paint paint_for(Stream stream, When color) {
    if (color != When::automatic) {
        return {color == When::always};
    }
    const auto variable = [](const char* name) {
        const char* value = std::getenv(name);
        return std::string_view(value != nullptr ? value : "");
    };
    return {is_terminal(stream) && variable("NO_COLOR").empty() && variable("TERM") != "dumb"};
}

} // namespace donut
