// Makes the folder, and removes it.
#include "donut/debugger/run/trial_folder.hpp"

#include "donut/output/shell.hpp"
#include "donut/system/io.hpp"

#include <cstdlib>

#include <fcntl.h>
#include <unistd.h>

namespace donut {

namespace fs = std::filesystem;

fs::path make_temporary_folder(const std::string& prefix) {
    const char* const named = std::getenv("TMPDIR");
    const fs::path parent = named != nullptr && *named != '\0' ? named : "/tmp";
    std::string folder = fs::absolute(parent) / (prefix + "XXXXXX");
    require(mkdtemp(folder.data()) != nullptr, "cannot make a folder in " + parent.string());
    return folder;
}

TrialFolder::TrialFolder()
    : folder_(make_temporary_folder("donut-")),
      plain_name_(is_plain_word(folder_.string()) ? folder_ : "/tmp" / folder_.filename()) {
    if (plain_name_ != folder_ && symlink(folder_.c_str(), plain_name_.c_str()) != 0) {
        rmdir(folder_.c_str());
        require(false, "TMPDIR's name needs quotes, and /tmp cannot take a link to it");
    }
}

TrialFolder::~TrialFolder() {
    if (std::error_code ignored; !kept_) {
        fs::remove_all(folder_, ignored);
        fs::remove(plain_name_, ignored);
    }
}

void TrialFolder::put(const std::string& maze) const {
    for (const auto& entry : fs::directory_iterator(folder_)) {
        fs::remove_all(entry);
    }
    const std::string refusal = "cannot write " + path();
    const OpenFile file{open(path().c_str(), O_WRONLY | O_CREAT, 0666)};
    require(file.descriptor >= 0 && write_all(file.descriptor, maze) == 0, refusal);
}

} // namespace donut
