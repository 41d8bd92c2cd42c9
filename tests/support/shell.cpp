// Sets up a scratch directory, and collects what a script prints there.
#include "support/shell.hpp"

#include <cstdlib>
#include <filesystem>
#include <fstream>

#include <sys/wait.h>
#include <unistd.h>

namespace donut::test {

namespace fs = std::filesystem;

std::ostream& operator<<(std::ostream& stream, const Ran& ran) {
    return stream << "exit " << ran.status << "\n--- stdout\n"
                  << ran.out << "--- stderr\n"
                  << ran.err;
}

Ran shell(const std::string& script, const std::string& input) {
    std::string name = fs::temp_directory_path() / "donut-test-XXXXXX";
    if (mkdtemp(name.data()) == nullptr) {
        throw std::runtime_error("cannot make a scratch directory");
    }
    const fs::path scratch = name;
    fs::create_directory(scratch / ".bin");
    // Through a link, the build's path needs no quotes.
    fs::create_directory_symlink(DONUT_BUILD_DIR, scratch / ".bin/build");
    const std::string start = "#!/bin/sh\nexec " DONUT_EMULATOR " '" + name + "/.bin/build'/";
    std::ofstream(scratch / ".bin/donut") << start << "donut \"$@\"\n";
    std::ofstream(scratch / "day20") << start << "tests/donut_mistaken labels-reversed 2 \"$@\"\n";
    for (const char* program : {".bin/donut", "day20"}) {
        fs::permissions(scratch / program, fs::perms::owner_all);
    }
    for (const char* folder : {"docs", "inputs", "scripts"}) {
        fs::create_directory_symlink(fs::path(DONUT_SOURCE_DIR) / folder, scratch / folder);
    }
    std::ofstream(scratch / "maze.txt") << input;
    std::ofstream(scratch / ".script")
        << "PATH=$PWD/.bin:$PATH; unset NO_COLOR; export TERM=xterm TMPDIR=$PWD\n"
        << script;

    const std::string command = "cd '" + name + "' && bash .script <maze.txt >.out 2>.err";
    const int status =
        std::system(command.c_str()); // NOLINT(cert-env33-c): the point of this file.
    const auto read = [&](const char* file) {
        std::ifstream stream(scratch / file);
        return std::string(std::istreambuf_iterator<char>(stream), {});
    };
    Ran ran{WEXITSTATUS(status), read(".out"), read(".err")};
    fs::remove_all(scratch);
    return ran;
}

} // namespace donut::test
