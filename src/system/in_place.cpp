// Moves the file aside and back.
#include "donut/system/in_place.hpp"

#include "donut/output/messages.hpp"
#include "donut/system/io.hpp"
#include "donut/system/shell.hpp"

#include <cstdio>

#include <fcntl.h>
#include <unistd.h>

namespace donut {

namespace fs = std::filesystem;

namespace {

std::string kept_name(const std::string& file) { return file + ".donut-original"; }

/// A link counts, even a broken one.
bool is_taken(const std::string& path) {
    std::error_code ignored;
    return fs::exists(fs::symlink_status(path, ignored));
}

std::string move_back_command(const std::string& file) {
    const std::string path = file.starts_with('-') ? "./" + file : file;
    return shell_command(std::array<std::string, 3>{"mv", kept_name(path), path});
}

InputError already_kept(const std::string& file) {
    return InputError({"your input is in " + kept_name(file) +
                       ": another run with --in-place is under way, or one was killed"},
                      {{"if none is under way, put it back with: " + move_back_command(file)}});
}

/// A build that embeds the file goes by this time. The clock that stamps a write is too coarse to
/// put it after the last build.
void mark_as_new(const std::string& file) {
    std::error_code ignored;
    fs::last_write_time(file, fs::file_time_type::clock::now(), ignored);
}

} // namespace

void InPlace::check(const std::string& file) {
    if (is_taken(kept_name(file))) {
        throw already_kept(file);
    }
    if (std::error_code ignored; !fs::is_regular_file(file, ignored)) {
        throw InputError({"--in-place needs a regular file, and " + file +
                          (is_taken(file) ? " is not one" : " does not exist")});
    }
}

InPlace::InPlace(const std::string& file)
    : file_(file), kept_(kept_name(file)), mode_(fs::status(file).permissions()) {
    const std::string refusal = "--in-place cannot move " + file + " aside in its folder";
    const bool linked = linkat(AT_FDCWD, file.c_str(), AT_FDCWD, kept_.c_str(), 0) == 0;
    if (!linked && errno == EEXIST) {
        throw already_kept(file);
    }
    if (!linked) {
        throw InputError({refusal + ": " + std::generic_category().message(errno)});
    }
    try {
        text_ = read_file(kept_);
        require(unlink(file.c_str()) == 0, refusal);
    } catch (...) {
        unlink(kept_.c_str());
        throw;
    }
}

InPlace::~InPlace() {
    try {
        restore();
    } catch (const std::exception& error) {
        write_err(error_message("donut", InputError({error.what()}), {}));
    }
}

void InPlace::put(const std::string& maze) const {
    // Someone may have moved the input back, and the next trial would then take its place.
    if (!is_taken(kept_)) {
        throw InputError({kept_ + " was moved or deleted, so the trials stop here"});
    }
    write_anew(maze);
}

void InPlace::restore() {
    if (std::exchange(restored_, true)) {
        return;
    }
    if (is_taken(kept_)) {
        const std::string refusal = "cannot put your input back with " + move_back_command(file_);
        require(std::rename(kept_.c_str(), file_.c_str()) == 0, refusal);
    }
    if (!fs::is_symlink(file_) && !file_holds(file_, text_)) {
        write_anew(text_);
    }
    mark_as_new(file_);
}

/// Never writes through what is there, which the solver may have made a link to anything.
void InPlace::write_anew(const std::string& text) const {
    fs::remove(file_);
    write_file(file_, text);
    fs::permissions(file_, mode_);
    mark_as_new(file_);
}

} // namespace donut
