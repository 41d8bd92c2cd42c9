// The outside world: files, standard streams and the terminal.
#pragma once

#include "donut/output/style.hpp"

namespace donut {

/// Closes a file descriptor in the end.
struct OpenFile {
    int descriptor;

    ~OpenFile();
};

/// Throws InputError if the file cannot be read, or is over the size limit.
std::string read_file(const std::string& file);
bool file_exists(const std::string& file);

/// Whether this is a regular file with just this text in it.
bool file_holds(const std::string& file, std::string_view text);

/// Sees by a file's time of access whether anyone reads it. Where the file system keeps no such
/// times, it sees nothing.
class ReadWatch {
public:
    explicit ReadWatch(std::string file);
    bool was_read() const;

private:
    std::string file_;
    std::int64_t accessed_at_;
};

/// Unless a call succeeded, throws the std::system_error that it left in errno.
void require(bool succeeded, const std::string& what);

/// Gives 0, or the number of the error.
int write_all(int descriptor, std::string_view text);

/// These two throw std::system_error if standard output cannot be written.
void write_out(std::string_view text);
void flush_out();

/// Writes at once and never throws, for use while an error is being reported.
void write_out_quietly(std::string_view text);

void write_err(std::string_view text);

enum class Stream : std::uint8_t { in, out, err };
enum class When : std::uint8_t { automatic, always, never };

/// A file that is opened later would take the number of a closed standard stream. Writing to such
/// a stream still fails.
void occupy_closed_streams();

bool is_terminal(Stream stream);
Paint paint_for(Stream stream, When color);

} // namespace donut
