// Runs the command, and turns whatever stops it into a message and an exit status.
#include "donut/cli/job.hpp"
#include "donut/output/json.hpp"
#include "donut/output/messages.hpp"
#include "donut/system/io.hpp"

#include <new>
#include <system_error>

#ifdef __GLIBC__
#include <malloc.h>
#endif

int main(int argc, char** argv) { // NOLINT(bugprone-exception-escape): any other is a bug.
    using namespace donut;
#ifdef __GLIBC__
    // Keeps freed memory for the next stage. Faulting it in again is a fifth of the time.
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 64 << 20);
#endif
    Options options;
    bool wants_error_as_json = false;
    const auto fail = [&](const InputError& error) {
        if (wants_error_as_json) {
            const auto file = options.files.empty()
                                  ? std::nullopt
                                  : std::optional<std::string_view>(options.files.front());
            write_out_quietly(answers_json(file, {}, error));
        }
        write_err(error_message("donut", error, paint_for(Stream::err, options.color)));
        return static_cast<int>(Status::error);
    };
    try {
        const std::optional<std::string> help = read_options({argv + 1, argv + argc}, options);
        wants_error_as_json = options.command == Command::why && options.json && !help;
        write_out(help.value_or(""));
        const Status status = help ? Status::answered : run(options);
        flush_out();
        return static_cast<int>(status);
    } catch (const InputError& error) {
        return fail(error);
    } catch (const std::system_error& error) {
        return fail(InputError({error.what()}));
    } catch (const std::bad_alloc&) {
        return fail(InputError({"out of memory"}));
    }
}
