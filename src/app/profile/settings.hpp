#pragma once

#include "app/devices/bindings.hpp"
#include "app/profile/assists.hpp"
#include "audio/volumes.hpp"
#include "scene/comfort.hpp"
#include "scene/outfits.hpp"
#include "ui/meter_guide.hpp"

#include <string>

namespace coyote {

/// Which of the held buttons a tap holds down.
struct Toggles {
    bool guard = false;
    bool sprint = false;
    bool lasso = false;

    bool operator==(const Toggles&) const = default;
};

/// The player's options.
struct Settings {
    static constexpr double largest_text = 1.5;
    static constexpr double widest_dead_zone = 0.7;

    Volumes volumes;
    bool full_screen = false;
    bool vsync = true;
    Comfort comfort;
    bool show_timer = true;
    bool show_ghost = true;
    bool rumble = true;
    Assists assists;
    bool offer_skip = false;
    Bindings bindings;
    Toggles toggles;
    double dead_zone = Tuning{}.dead_zone; ///< Once it is changed, it goes over the tuning's.
    Outfit outfit;
    std::array<bool, meter_notes.size()> meters_known{};

    bool operator==(const Settings&) const = default;
};

/// The lines of the settings file. docs/formats.md has the format.
std::string settings_text(const Settings& settings);

struct SettingsFile {
    Settings settings;               ///< What is left out keeps its default.
    std::vector<std::string> faults; ///< The file, line and cause for each line that was passed over.
};

SettingsFile parse_settings(std::string_view text, const std::string& file_name);

/// `text`, with only the lines changed that must be for it to hold `settings`.
std::string edited_settings(std::string_view text, const Settings& settings);

/// `base`, with whatever changed from `before` to `after`.
Settings with_changes(Settings base, const Settings& before, const Settings& after);

} // namespace coyote
