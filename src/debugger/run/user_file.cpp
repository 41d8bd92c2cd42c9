// Looks at the file around each run, and puts the right text there.
#include "donut/debugger/run/user_file.hpp"

#include "donut/debugger/run/trial_folder.hpp"
#include "donut/output/messages.hpp"
#include "donut/output/shell.hpp"
#include "donut/solver/parse/lines.hpp"
#include "donut/system/dates.hpp"

#include <fmt/format.h>

#include <cstdio>
#include <utility>

#include <fcntl.h>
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

/// Never writes through a link, which the solver may have made to anything. The owner and the mode
/// are taken over where the user and the file system allow it.
bool write_like(const struct stat& model, const fs::path& path, std::string_view text) {
    const int flags = O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_NONBLOCK;
    const OpenFile file{open(path.c_str(), flags, model.st_mode & 0777U)};
    if (file.descriptor < 0 || write_all(file.descriptor, text) != 0) {
        return false;
    }
    [[maybe_unused]] const int only_root_may = fchown(file.descriptor, model.st_uid, model.st_gid);
    fchmod(file.descriptor, model.st_mode & 07777U);
    return fsync(file.descriptor) == 0 || errno == EINVAL;
}

fs::path folder_of(const fs::path& path) { return fs::absolute(path).parent_path(); }

/// Makes a new name, or the end of an old one, outlast a power cut.
void sync_folder_of(const fs::path& path) {
    if (const OpenFile folder{open(folder_of(path).c_str(), O_RDONLY)}; folder.descriptor >= 0) {
        fsync(folder.descriptor);
    }
}

/// /dev/stdin and /dev/fd/3 lead to another file in each process, so their names tell runs nothing.
bool is_name_of_a_stream(const std::string& file) {
    std::error_code ignored;
    const std::string folder = fs::canonical(folder_of(file), ignored).string();
    return folder == "/dev" || folder == "/dev/fd" || folder.starts_with("/proc/");
}

InputError in_use(const std::string& file) {
    return InputError({"another 'donut why --solver' is using " + file +
                       ", and a run that writes to the file must have it alone"},
                      {{"let the other end first, or give each run a copy of its own"}});
}

} // namespace

std::optional<InputError> moved_aside(const std::string& file) {
    if (!is_taken(aside_name(file))) {
        return std::nullopt;
    }
    // mv refuses to move a file onto another name of itself, or onto a mount point.
    std::error_code ignored;
    const bool is_one_file =
        !fs::is_symlink(file, ignored) && fs::equivalent(file, aside_name(file), ignored);
    const std::string command =
        fmt::format(fmt::runtime(is_one_file ? "rm {0} && touch {1}"
                                             : "mv {0} {1} || (cp {0} {1} && rm {0}) && touch {1}"),
                    shell_path(aside_name(file)), shell_path(file));
    return InputError({"your input is in " + aside_name(file) +
                       ": a run with --in-place is under way, or one was killed"},
                      {{"if none is under way, put it back with: " + command}});
}

void UserFile::check_is_free(const std::string& file, Use use) {
    if (const std::optional<InputError> refusal = moved_aside(file)) {
        throw InputError(*refusal);
    }
    if (!file.empty() &&
        UseMark(folder_of(file), fs::path(file).filename().string()).is_held_by_another()) {
        throw in_use(file);
    }
    if (use == Use::lend && !(file_exists(file) && needs_guard(file))) {
        throw InputError({"--in-place needs a regular file, and " + file +
                          (is_taken(file) ? " is not one" : " does not exist")});
    }
}

std::string UserFile::own_name(const std::string& file) {
    std::error_code error;
    const bool leads_to_file = file_exists(file) && needs_guard(file);
    return leads_to_file && is_name_of_a_stream(file) ? fs::canonical(file, error).string() : file;
}

bool UserFile::needs_guard(const std::string& file) {
    std::error_code error;
    // One that has vanished was a file. /dev/stdin may lead to a file that has no name left.
    return file != "-" &&
           (!file_exists(file) || fs::is_regular_file(fs::canonical(file, error), error));
}

UserFile::UserFile(const std::string& file, std::string text, Use use, Backlog& err, Paint paint)
    : file_(file), use_(use), err_(err), paint_(paint), text_(std::move(text)),
      link_(fs::is_symlink(file) ? fs::read_symlink(file) : ""), target_(fs::canonical(file)) {
    mark_as_used();
    folder_ = make_temporary_folder("donut-kept-");
    try {
        require(stat(file.c_str(), &status_) == 0, "cannot read " + file);
        require(write_like(status_, folder_ / "original", text_),
                "cannot write in " + folder_.string());
        sync_folder_of(folder_ / "original");
        sync_folder_of(folder_);
        if (use == Use::lend) {
            set_aside();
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
        err_.write(error_message("donut", error, paint_));
    }
}

/// Another run may know the file by the same name, through a link, or by a second name.
void UserFile::mark_as_used() {
    const UseMark& own = marks_.emplace_back(folder_of(file_), fs::path(file_).filename().string());
    bool is_free = use_ == Use::lend ? own.hold() : own.share(text_);
    if (!link_.empty()) {
        is_free &=
            marks_.emplace_back(folder_of(target_), target_.filename().string()).share(text_);
    }
    if (!is_free || !marks_.emplace_back(target_).share(text_)) {
        throw in_use(file_);
    }
    // A run that has ended since the file was read, or was killed, has left no mark.
    if (is_taken(aside_name(file_)) || !file_holds(file_, text_)) {
        throw InputError({file_ + " changed while it was being read; try again"});
    }
}

void UserFile::take_alone() {
    if (is_held_) {
        return;
    }
    is_held_ = true;
    for (const UseMark& mark : marks_) {
        const bool is_alone = mark.hold();
        if (!is_alone) {
            throw in_use(file_);
        }
    }
}

void UserFile::note(std::string message) {
    err_.write(note_message("donut", {std::move(message)}, paint_));
}

/// A file that cannot be renamed, such as a mount point, is copied aside instead.
void UserFile::set_aside() {
    const std::string aside = aside_name(file_);
    if (rename(file_.c_str(), aside.c_str()) != 0 && !write_like(status_, aside, text_)) {
        const std::string cause = std::generic_category().message(errno);
        unlink(aside.c_str());
        throw InputError({"--in-place cannot keep your input as " + aside + ": " + cause},
                         {{"copy the file and the solver to a folder that you can write"}});
    }
    sync_folder_of(file_);
}

void UserFile::before_run(const std::string& maze) {
    if (use_ == Use::lend) {
        // Someone may have moved the input back, and the next trial would then take its place.
        if (!is_taken(aside_name(file_))) {
            throw InputError(
                {aside_name(file_) + " was moved or deleted, so the trials stop here"});
        }
        keep_if_foreign(file_);
        trial_ = maze; // Before it is written, since a full disk may take only the start.
        put(file_, maze);
    } else {
        put_back();
        trial_ = maze;
        written_at_ = time_of_writing(file_);
    }
}

bool UserFile::after_run() {
    // An editor that still has the input open saves just that, which need not be kept.
    const bool holds_input = text_ != trial_ && file_holds(file_, text_);
    if (use_ == Use::lend) {
        return keep_if_foreign(file_) || holds_input;
    }
    const bool was_written = time_of_writing(file_) != written_at_;
    const int kept_before = files_kept_;
    put_back();
    // A new date alone may be a touch or an editor's save. Run after run, it is the solver's doing.
    writes_in_a_row_ = was_written ? writes_in_a_row_ + 1 : 0;
    if (was_overwritten_ || writes_in_a_row_ >= tries_for_a_run) {
        take_alone();
    }
    return files_kept_ > kept_before || (was_written && holds_input);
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
        // A command may convert the trial, or be killed when it has written only the start. While
        // the trial is the user's own maze, such a change may as well be a save.
        const std::string text = read_file(path);
        const std::string trial = essence_of(trial_);
        const std::string essence = essence_of(text);
        const bool is_made_from_trial =
            essence.empty() || (trial != essence_of(text_) && trial.starts_with(essence));
        if (text == text_ || trial_.starts_with(text) || is_made_from_trial) {
            return false;
        }
        if (file_holds(name_of(files_kept_), text)) {
            return true;
        }
    }
    fs::copy(path, name_of(files_kept_ + 1), fs::copy_options::recursive);
    if (++files_kept_ <= most_notes) {
        note(fmt::format("{} changed during the trials; what it held is kept as {}{}", file_,
                         name_of(files_kept_).string(),
                         files_kept_ == most_notes ? ", and any more will be kept beside that"
                                                   : ""));
    }
    if (is_folder) {
        fs::remove_all(path);
    }
    return true;
}

/// The one way to put text at a path. The user's own file is written over, which keeps its other
/// names, its owner and any mount. Anything else makes way for a new file, if it can. No draft is
/// made beside it, which `kill -9` would leave behind.
void UserFile::put(const fs::path& path, const std::string& text) const {
    struct stat there{};
    const bool is_own = lstat(path.c_str(), &there) == 0 && there.st_dev == status_.st_dev &&
                        there.st_ino == status_.st_ino;
    if (!is_own || !write_like(status_, path, text)) {
        const std::string refusal = "cannot write " + path.string();
        unlink(path.c_str());
        require(write_like(status_, path, text), refusal);
    }
    mark_as_new(path);
}

void UserFile::put_back() {
    const std::string aside = aside_name(file_);
    bool is_still_aside = use_ == Use::lend && is_taken(aside);
    if (is_still_aside) {
        keep_if_foreign(file_);
        is_still_aside = rename(aside.c_str(), file_.c_str()) != 0;
    }
    if (std::error_code ignored; !link_.empty() && fs::read_symlink(file_, ignored) != link_) {
        was_overwritten_ = true;
        keep_if_foreign(file_);
        fs::remove(file_);
        fs::create_symlink(link_, file_);
    }
    if (fs::is_symlink(target_) || !file_holds(target_, text_)) {
        was_overwritten_ = true;
        keep_if_foreign(target_);
        put(target_, text_);
    }
    if (is_still_aside) {
        fs::remove(aside);
    }
}

void UserFile::restore() {
    if (std::exchange(is_restored_, true)) {
        return;
    }
    try {
        put_back();
        sync_folder_of(file_);
        sync_folder_of(target_);
    } catch (const std::exception& error) {
        throw InputError({fmt::format("cannot restore {}: {}", file_, error.what())},
                         {{"your input is safe in " + (folder_ / "original").string()}});
    }
    if (use_ == Use::lend && !mark_as_new(file_)) {
        note("cannot mark " + file_ + " as new; if your build embeds it, build afresh");
    }
    std::error_code ignored;
    fs::remove(folder_ / "original", ignored);
    fs::remove(folder_, ignored); // Only if nothing was kept.
}

} // namespace donut
