#pragma once

#include "editor/pack_draft.hpp"
#include "workbench/model/level_watch.hpp"

namespace coyote::editor {

/// Makes a pack of the open level's folder, and tests its levels meanwhile.
class PackDialog {
public:
    /// `world` is the open level, as it is saved. Throws InputError.
    void ask(const World& world, const Tuning& panel_tuning);

    bool is_open() const { return draft_.has_value(); }
    void close();

    /// Gives the zip, once it has been written.
    std::optional<std::filesystem::path> draw(const Tuning& panel_tuning, double frame_seconds);

private:
    enum class Standing : std::uint8_t { testing, beatable, faulty };

    std::pair<Standing, std::string> verdict_on(const std::filesystem::path& file) const;

    /// Gives a warning about those that are included, if one is due.
    std::string draw_levels();

    std::optional<PackDraft> draft_;
    std::shared_ptr<const World> world_;
    LevelWatch watch_{LevelWatch::Priority::normal};
    std::string trouble_;
};

} // namespace coyote::editor
