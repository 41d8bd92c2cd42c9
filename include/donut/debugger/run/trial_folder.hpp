// A folder of donut's own under TMPDIR, which holds one maze at a time.
#pragma once

#include <filesystem>
#include <string>

namespace donut {

/// A new folder under TMPDIR, whose name starts so. Throws std::system_error if the system refuses.
std::filesystem::path make_temporary_folder(const std::string& prefix);

/// Throws std::system_error if the system refuses.
class TrialFolder {
public:
    TrialFolder();
    ~TrialFolder();
    TrialFolder(const TrialFolder&) = delete;
    TrialFolder& operator=(const TrialFolder&) = delete;

    /// Makes this maze all that is in the folder.
    void put(const std::string& maze) const;

    /// Lets the folder outlive donut.
    void keep() { kept_ = true; }

    std::string path() const { return folder_ / "maze.txt"; }

    /// A path to the maze that needs no quotes, since {} may stand inside any number of the user's.
    std::string plain_path() const { return plain_name_ / "maze.txt"; }

private:
    std::filesystem::path folder_;
    std::filesystem::path plain_name_; ///< The folder itself, or a link to it from /tmp.
    bool kept_ = false;
};

} // namespace donut
