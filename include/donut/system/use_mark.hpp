// Lets runs see each other on one file, without a lock file and without ever waiting.
//
// A mark is a read lock on a range of bytes, which even a folder can have, and which ends with the
// process. Read locks never conflict, but each run can see those of the others. It sets its own
// first and looks afterwards, so of two that start together at least one sees the other.
#pragma once

#include "donut/system/io.hpp"

namespace donut {

/// On a system or a file system without open-file locks, no other run is ever seen.
class UseMark {
public:
    /// For a name in a folder. With no name, it is for the file at `path` under all its names.
    explicit UseMark(const std::string& path, std::string_view name = "");

    /// Marks one byte, which the text picks. Returns false if another run holds the file, or has
    /// read another text from it: one of the two has then caught it while it was changed.
    bool share(std::string_view text) const;

    /// Marks the whole range. Returns false if any other run uses the file.
    bool hold() const;

    bool is_held_by_another() const { return has_other_mark(0, 1); }

private:
    void mark(std::int64_t first, std::int64_t end) const;
    bool has_other_mark(std::int64_t first, std::int64_t end) const;

    OpenFile file_;
    std::int64_t start_; ///< Of the name's range.
};

} // namespace donut
