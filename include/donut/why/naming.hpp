// Which known mistake, if any, lies behind a solver's failures. A wrong name is worse than none.
//
// One variant of the mistake must predict every answer, the right ones too, and no other mistake
// may do so. Edge cases are left out, since a second fault may spoil them. A limit on the level can
// fit by chance, so it is confirmed on mazes that are made for it.
#pragma once

#include "donut/mistakes/suspect.hpp"
#include "donut/why/attempt.hpp"
#include "donut/why/traits.hpp"

namespace donut {

/// Runs the solver on one more trial. Gives nothing if the trial does not fit the file's outline.
using OneMoreRun = std::function<std::optional<Attempt>(Trial)>;

/// `shown` is the failure that the report shows, and `usual` says which attempts are edge cases.
std::optional<Suspect> name_mistake(const Attempt& shown, std::span<const Attempt> attempts,
                                    const RareTraits& usual, const OneMoreRun& run);

/// Weaker than a name: the mistakes that give the solver's answer on the user's file, and that no
/// maze which it passed rules out.
std::vector<Suspect> leads_from(const Attempt& on_file, std::span<const Attempt> attempts);

} // namespace donut
