// Looks at the file around each run, and replaces it only by renaming a complete copy over it.
#include "donut/system/user_file.hpp"

#include "donut/output/messages.hpp"
#include "donut/parse/lines.hpp"
#include "donut/system/io.hpp"
#include "donut/system/shell.hpp"
#include "donut/system/trial_folder.hpp"

#include <fmt/format.h>

#include <utility>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace donut {

namespace fs = std::filesystem;

namespace {

/// A solver that writes its log over its input would get a note for every trial.
constexpr int most_notes = 5;

std::string aside_name(const std::string& file) { return file + ".donut-original"; }

/// A link counts, even a broken one.
bool is_taken(const std::string& path) {
    struct stat status{};
    return lstat(path.c_str(), &status) == 0;
}

fs::path folder_of(const fs::path& path) { return fs::absolute(path).parent_path(); }

/// What is left of a maze whatever a command does to its line ends, its padding or its case.
std::string essence_of(std::string_view maze) {
    std::string essence;
    for (const char c :
         maze.substr(maze.starts_with(byte_order_mark) ? byte_order_mark.size() : 0)) {
        if (!is_blank(c) && c != '\n' && c != '#') {
            essence += is_letter(c) ? to_upper(c) : c;
        }
    }
    return essence;
}

/// A build that embeds the file must find it newer than the last build. Some makes compare whole
/// seconds, so the time is set one second ahead.
bool mark_as_new(const fs::path& path) {
    std::error_code error;
    fs::last_write_time(path, fs::file_time_type::clock::now() + std::chrono::seconds(1), error);
    return !error;
}

/// `make` creates the new file under a name beside the path. If that fails, the path is untouched.
template <class Make>
void replace_with(const fs::path& path, Make make) {
    const fs::path draft = path.string() + ".donut-new";
    try {
        fs::remove(draft);
        make(draft);
        fs::rename(draft, path);
    } catch (...) {
        unlink(draft.c_str());
        throw;
    }
}

} // namespace

std::optional<InputError> moved_aside(const std::string& file) {
    if (!is_taken(aside_name(file))) {
        return std::nullopt;
    }
    const std::string path = file.starts_with('-') ? "./" + file : file;
    // mv refuses to move a file onto another name of itself.
    std::error_code ignored;
    const bool is_one_file =
        !fs::is_symlink(path, ignored) && fs::equivalent(path, aside_name(path), ignored);
    const std::string command =
        fmt::format(fmt::runtime(is_one_file ? "rm {0} && touch {1}" : "mv {0} {1} && touch {1}"),
                    shell_word(aside_name(path)), shell_word(path));
    return InputError({"your input is in " + aside_name(file) +
                       ": a run with --in-place is under way, or one was killed"},
                      {{"if none is under way, put it back with: " + command}});
}

void UserFile::check_can_lend(const std::string& file) {
    if (const std::optional<InputError> refusal = moved_aside(file)) {
        throw InputError(*refusal);
    }
    if (!can_guard(file)) {
        throw InputError({"--in-place needs a regular file, and " + file +
                          (is_taken(file) ? " is not one" : " does not exist")});
    }
}

bool UserFile::can_guard(const std::string& file) {
    std::error_code error;
    // /dev/stdin may lead to a regular file that has no name left.
    return file != "-" && fs::is_regular_file(fs::canonical(file, error), error) &&
           !is_taken(aside_name(file));
}

UserFile::UserFile(const std::string& file, Use use, Paint paint)
    : file_(file), use_(use), paint_(paint), text_(read_file(file)),
      link_(fs::is_symlink(file) ? fs::read_symlink(file) : ""), target_(fs::canonical(file)),
      folder_(make_temporary_folder("donut-kept-")) {
    try {
        require(stat(file.c_str(), &status_) == 0, "cannot read " + file);
        write_file(folder_ / "original", text_);
        if (use == Use::lend) {
            move_aside();
        }
    } catch (...) {
        fs::remove_all(folder_);
        throw;
    }
}

UserFile::~UserFile() {
    try {
        restore();
    } catch (const InputError& error) {
        write_err(error_message("donut", error, paint_));
    }
}

/// Unlike a hard link, a rename works on any file system and on a file of another owner. The lock
/// on the folder keeps two runs from both finding the name free.
void UserFile::move_aside() {
    const OpenFile folder{open(folder_of(file_).c_str(), O_RDONLY)};
    flock(folder.descriptor, LOCK_EX);
    check_can_lend(file_);
    std::error_code error;
    fs::rename(file_, aside_name(file_), error);
    if (error) {
        throw InputError(
            {"--in-place cannot move " + file_ + " aside in its folder: " + error.message()},
            {{"copy the file and the solver to a folder of your own, and run it there"}});
    }
}

void UserFile::before_run(const std::string& maze) {
    if (use_ == Use::lend) {
        // Someone may have moved the input back, and the next trial would then take its place.
        if (!is_taken(aside_name(file_))) {
            throw InputError(
                {aside_name(file_) + " was moved or deleted, so the trials stop here"});
        }
        keep_if_foreign(file_);
        replace(file_, maze);
    } else {
        put_back();
    }
    trial_ = maze;
}

bool UserFile::after_run() {
    const int kept_before = files_kept_;
    if (use_ == Use::guard) {
        put_back();
        return files_kept_ > kept_before;
    }
    // An editor that still has the input open saves just that, which need not be kept.
    const bool holds_input = text_ != trial_ && file_holds(file_, text_);
    return keep_if_foreign(file_) || holds_input;
}

/// Copies what stands at the path, unless that is the input or the trial. Returns whether it is
/// neither.
bool UserFile::keep_if_foreign(const fs::path& path) {
    const auto name_of = [&](int number) { return folder_ / fmt::format("saved-{}", number); };
    const bool is_folder = fs::is_directory(fs::symlink_status(path));
    if (std::error_code ignored; !is_folder && !fs::is_regular_file(path, ignored)) {
        return false;
    }
    if (!is_folder && fs::file_size(path) <= 2 * std::max(text_.size(), trial_.size())) {
        // A command that was killed may have written only the start of the trial.
        const std::string text = read_file(path);
        if (text == text_ || essence_of(trial_).starts_with(essence_of(text))) {
            return false;
        }
        if (file_holds(name_of(files_kept_), text)) {
            return true;
        }
    }
    fs::copy(path, name_of(files_kept_ + 1), fs::copy_options::recursive);
    if (++files_kept_ <= most_notes) {
        write_err(note_message(
            "donut",
            {fmt::format("{} changed during the trials; what it held is kept as {}{}", file_,
                         name_of(files_kept_).string(),
                         files_kept_ == most_notes ? ", and any more will be kept beside that"
                                                   : "")},
            paint_));
    }
    if (is_folder) {
        fs::remove_all(path);
    }
    return true;
}

/// Never writes through what is there, which the solver may have made a link to anything.
void UserFile::replace(const fs::path& path, const std::string& text) const {
    replace_with(path, [&](const fs::path& draft) {
        write_file(draft, text);
        [[maybe_unused]] const int only_root_may =
            chown(draft.c_str(), status_.st_uid, status_.st_gid);
        fs::permissions(draft, fs::perms(status_.st_mode) & fs::perms::mask);
        mark_as_new(draft);
    });
}

void UserFile::put_back() {
    if (is_taken(aside_name(file_))) {
        if (use_ == Use::guard) {
            return; // Another run has borrowed the path, and will restore the file.
        }
        keep_if_foreign(file_);
        fs::rename(aside_name(file_), file_);
    }
    if (std::error_code ignored; !link_.empty() && fs::read_symlink(file_, ignored) != link_) {
        was_overwritten_ = true;
        keep_if_foreign(file_);
        replace_with(file_, [&](const fs::path& draft) { fs::create_symlink(link_, draft); });
    }
    if (!fs::is_symlink(target_) && file_holds(target_, text_)) {
        return;
    }
    was_overwritten_ = true;
    keep_if_foreign(target_);
    // A new file would leave the trial under the other names, and a closed folder takes none.
    const bool must_write_over = fs::is_regular_file(fs::symlink_status(target_)) &&
                                 ((status_.st_nlink > 1 && fs::hard_link_count(target_) > 1) ||
                                  access(target_.parent_path().c_str(), W_OK) != 0);
    if (must_write_over) {
        write_file(target_, text_);
        mark_as_new(target_);
    } else {
        fs::remove(target_); // On a full disk, the trial holds room that the input needs.
        replace(target_, text_);
    }
}

void UserFile::restore() {
    if (std::exchange(is_restored_, true)) {
        return;
    }
    try {
        put_back();
    } catch (const std::exception& error) {
        throw InputError({fmt::format("cannot restore {}: {}", file_, error.what())},
                         {{"your input is safe in " + (folder_ / "original").string()}});
    }
    if (use_ == Use::lend && !mark_as_new(file_)) {
        write_err(note_message(
            "donut",
            {"only its owner can mark " + file_ + " as new; if your build embeds it, build afresh"},
            paint_));
    }
    std::error_code ignored;
    fs::remove(folder_ / "original", ignored);
    fs::remove(folder_, ignored); // Only if nothing was kept.
}

} // namespace donut
