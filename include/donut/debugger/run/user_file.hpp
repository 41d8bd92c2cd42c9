// Guards the user's file while their solver runs, and can lend its path to the trials.
//
// There is one rule, whatever the solver or the user's editor does meanwhile. In the end the file
// holds what it held at the start. Anything else that stood there, except a trial, is kept under
// TMPDIR and named on standard error.
//
// A lent file is set aside in its own folder. A spare copy under TMPDIR is made before all else. It
// outlives `kill -9`, and is named if the file cannot be restored.
//
// Runs that only read the file share it. One that lends it, or whose solver writes it, must have
// it alone.
#pragma once

#include "donut/system/backlog.hpp"
#include "donut/system/use_mark.hpp"

#include <filesystem>
#include <list>

#include <sys/stat.h>

namespace donut {

/// If the file has been moved aside, by this run or another: where to, and how to get it back.
std::optional<InputError> moved_aside(const std::string& file);

/// Throws InputError or std::system_error where it cannot go on.
class UserFile {
public:
    enum class Use : std::uint8_t { guard, lend };

    /// What happens to the file in so many runs in a row is the solver's own doing.
    static constexpr int tries_for_a_run = 3;

    /// The name by which to guard it: for /dev/stdin and the like, that of the file behind it.
    static std::string own_name(const std::string& file);

    /// Refuses a file that another run holds or has set aside, or that cannot be lent. This goes
    /// before the file is read.
    static void check_is_free(const std::string& file, Use use);

    /// False for standard input and for a pipe.
    static bool needs_guard(const std::string& file);

    /// `text` is what was read from the file. Notes go to `err`.
    UserFile(const std::string& file, std::string text, Use use, Backlog& err, Paint paint);
    ~UserFile();
    UserFile(const UserFile&) = delete;
    UserFile& operator=(const UserFile&) = delete;

    /// A lent file gets the maze.
    void before_run(const std::string& maze);

    /// Nothing unless the file is lent.
    std::optional<ReadWatch> watch_trial() const {
        return use_ == Use::lend ? std::optional<ReadWatch>(file_) : std::nullopt;
    }

    /// Returns whether something else took the file's place, so that the solver may have read that.
    bool after_run();

    /// The destructor does this too, but can only print a failure.
    void restore();

    /// Whether a file that is not lent had to be restored, as after `cp {} input.txt`.
    bool was_overwritten() const { return was_overwritten_; }

private:
    void mark_as_used();
    void take_alone();
    void set_aside();
    void note(std::string message);
    bool keep_if_foreign(const std::filesystem::path& path);
    void put(const std::filesystem::path& path, const std::string& text) const;
    void put_back();

    std::string file_;
    Use use_;
    Backlog& err_;
    Paint paint_;
    std::list<UseMark> marks_; ///< The first is on the name that the user gave.

    // What stood there at the start.
    std::string text_;
    struct stat status_{};
    std::filesystem::path link_;   ///< Empty unless the file is a symbolic link.
    std::filesystem::path target_; ///< The file itself, or what the link leads to.

    std::filesystem::path folder_; ///< For the spare copy, and for what is kept.
    std::string trial_;
    std::filesystem::file_time_type written_at_; ///< As it was before the run.
    int writes_in_a_row_ = 0;
    int files_kept_ = 0;
    bool was_overwritten_ = false;
    bool is_held_ = false;
    bool is_restored_ = false;
};

} // namespace donut
