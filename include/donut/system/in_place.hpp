// Lends the path of the user's file to the trials, and never loses the file.
//
// The file is moved aside in its own folder, by a call that fails if the name is taken. That one
// step is both the backup and the lock against a second run. Moving it back keeps its bytes, mode
// and owner, and a link stays a link, whatever the solver did to the trials.
#pragma once

#include <filesystem>
#include <string>

namespace donut {

/// Throws InputError or std::system_error where it cannot go on.
class InPlace {
public:
    /// Refuses a file that cannot be lent, without opening it.
    static void check(const std::string& file);

    explicit InPlace(const std::string& file);
    ~InPlace();
    InPlace(const InPlace&) = delete;
    InPlace& operator=(const InPlace&) = delete;

    void put(const std::string& maze) const;

    /// The destructor does this too, but can only print a failure.
    void restore();

private:
    void write_anew(const std::string& text) const;

    std::string file_;
    std::string kept_;
    bool restored_ = false;
    // A second copy, for a solver that clears out its folder.
    std::string text_;
    std::filesystem::perms mode_;
};

} // namespace donut
