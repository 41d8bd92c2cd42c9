// Each way to print in tests/forms.tsv, from a right solver and from a wrong one. No process runs.
#include "support/catch.hpp"
#include "support/forms.hpp"
#include "support/solvers.hpp"

using namespace donut;
using namespace donut::test;

namespace {

/// In the words of the table's column `reads`.
std::string as_read(const Attempt& attempt) {
    if (attempt.answered()) {
        return attempt.answer() ? std::to_string(*attempt.answer()) : "None";
    }
    if (attempt.outcome == Outcome::silence) {
        return "silence";
    }
    return attempt.hung() ? "timeout" : "crash";
}

void check_form(const TableRow& row, const Plan& plan, Steps surplus) {
    const std::string& form = row.at("form");
    const SolvedMaze& file = (plan.only ? plan.only : plan.file)->maze;
    CAPTURE(row.at("name"), form, number(plan.part), surplus, plan.only.has_value());
    try {
        const Evidence evidence = examine(printing_as(form, surplus), plan).evidence;
        // Where both of two values are wrong, the verdict hangs on neither, and donut does not ask.
        if (surplus == 0 || row.at("asks") == "no") {
            CHECK(as_read(evidence.on_file.value()) == filled_in(row.at("reads"), file, surplus));
        }

        const bool fails_corridors = form.starts_with("{walk}{crash}") && !plan.only;
        const bool is_right = surplus == 0 && row.at("reads") == "{own}" && !fails_corridors;
        CHECK((evidence.verdict == Verdict::right) == is_right);
    } catch (const InputError& refusal) {
        CAPTURE(refusal.error.message);
        CHECK(row.at("asks") == "may");
        CHECK_THAT(refusal.error.message, StartsWith("the verdict depends on"));
    }
}

} // namespace

TEST_CASE("each form is read as its row says, with all the trials and with --only") {
    const TableRow row = GENERATE(from_range(rows_of("forms.tsv")));
    for (const char part : row.at("parts")) {
        Plan plan = plan_for(part == '1' ? Part::one : Part::two, users_file());
        plan.answer_after = row.at("told") == "-" ? "" : row.at("told");
        Plan with_only = plan;
        with_only.only = plan.file;
        with_only.only->group = Group::only;
        with_only.file.reset();
        for (const Steps surplus : {0, 1}) {
            check_form(row, plan, surplus);
            check_form(row, with_only, surplus);
        }
    }
}
