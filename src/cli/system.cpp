// Reads and writes through POSIX and stdio.
#include "donut/cli/system.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <cstdlib>
#include <system_error>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace donut {
namespace {

struct File {
    int descriptor;

    ~File() { close(descriptor); }
};

InputError unreadable() {
    return InputError({"cannot read the file: " + std::generic_category().message(errno)});
}

InputError too_large() {
    return InputError(
        {fmt::format("the input is over the limit of {} MiB", max_input_bytes >> 20U)});
}

std::string read_all(int descriptor) {
    struct stat status{};
    const bool sized =
        fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode) && status.st_size > 0;
    const std::size_t expected = sized ? status.st_size : 1U << 16U;
    if (expected > max_input_bytes) {
        throw too_large();
    }
    // One spare byte shows whether more is coming.
    std::string text(expected + 1, '\0');
    std::size_t size = 0;
    while (const ssize_t got = read(descriptor, &text[size], text.size() - size)) {
        if (got < 0) {
            throw unreadable();
        }
        size += got;
        if (size > max_input_bytes) {
            throw too_large();
        }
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

[[noreturn]] void write_failed() {
    throw std::system_error(errno, std::generic_category(), "cannot write the output");
}

} // namespace

std::string read_file(const std::string& file) {
    if (file == "-") {
        return read_all(STDIN_FILENO);
    }
    const File opened{open(file.c_str(), O_RDONLY)};
    if (opened.descriptor < 0) {
        throw unreadable();
    }
    return read_all(opened.descriptor);
}

bool file_exists(const std::string& file) { return access(file.c_str(), F_OK) == 0; }

void write_out(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) {
        write_failed();
    }
}

void flush_out() {
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
        write_failed();
    }
}

void write_err(std::string_view text) {
    // Keeps the two streams in order. A failure stays on the stream, for flush_out to find.
    (void)std::fflush(stdout);
    (void)std::fwrite(text.data(), 1, text.size(), stderr);
}

bool is_terminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }

Paint paint_for(std::FILE* stream, When color) {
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
