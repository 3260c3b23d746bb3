#include "session/run_flags.hpp"

namespace coyote {

RunFlags run_flags_of(const Session& session, std::uint64_t plain_moves_hash, const Tuning& plain_tuning) {
    RunFlags run_flags;
    const auto weigh = [&](const Setting& setting) {
        // The camera changes only the picture.
        if (setting.tunable->section != Section::camera && setting.value != setting.tunable->get(plain_tuning)) {
            run_flags.add(setting.tunable->section == Section::player_assists ? RunFlag::assists : RunFlag::tuning);
        }
    };
    const Tape tape = session.recording();
    Tuning at_the_start;
    apply_settings(at_the_start, tape.tuning);
    std::ranges::for_each(all_settings(at_the_start), weigh);
    for (const StampedInput& each : tape.inputs) {
        if (const auto* setting = std::get_if<Setting>(&each.input)) {
            weigh(*setting);
        }
    }
    if (session.world().moves().hash != plain_moves_hash) {
        run_flags.add(RunFlag::moves);
    }
    if (tape.start) {
        run_flags.add(RunFlag::workbench);
    }
    if (session.scripted()) {
        run_flags.add(RunFlag::tape);
    }
    return run_flags;
}

std::string run_flags_text(RunFlags run_flags) {
    constexpr std::array names{"assists", "changed tuning", "changed moves", "workbench", "replay"};
    static_assert(names.size() == static_cast<std::size_t>(RunFlag::tape) + 1);
    std::string text;
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (run_flags.has(static_cast<RunFlag>(index))) {
            text.append(text.empty() ? "" : ", ").append(names[index]);
        }
    }
    return text;
}

} // namespace coyote
