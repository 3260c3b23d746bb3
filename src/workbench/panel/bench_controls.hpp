#pragma once

#include "workbench/panel/level_findings.hpp"
#include "workbench/panel/level_picker.hpp"
#include "workbench/panel/messages.hpp"
#include "workbench/panel/note_box.hpp"
#include "workbench/panel/overlay.hpp"
#include "workbench/panel/question.hpp"
#include "workbench/panel/scene_tools.hpp"
#include "workbench/panel/testing_pages.hpp"

#include <utility>

namespace coyote {

/// What the workbench's controls show in one frame.
struct BenchFrame {
    Viewport view;
    double blend = 1;
    double seconds = 0; ///< Of the wall clock, since the last frame.
    BenchStatus status;
    std::vector<std::string> errors; ///< Of the files that could not be reloaded.
    bool aside = false;              ///< One of the game's menus has the window.
    bool menu_needs_pointer = false;
};

/// The workbench's face: the transport bar, the Level tab, the mouse tools and the messages. It only gathers commands.
class BenchControls {
public:
    explicit BenchControls(std::filesystem::path shipped_levels) : picker_(std::move(shipped_levels)) {}

    /// Draws the overlay with these controls in it.
    void draw(Overlay& overlay, Session& session, const BenchFrame& frame);

    void tell(Message message) { news_.tell(std::move(message)); }

    BenchCommands take_commands() { return std::exchange(commands_, {}); }

    /// How much of the picture the transport bar covered in the last frame.
    double bar_pixels() const { return bar_pixels_; }

    LevelFindings& findings() { return findings_; }
    TestingPages& testing() { return testing_; }
    SceneTools& tools() { return tools_; }
    Question& question() { return question_; }
    NoteBox& note_box() { return note_box_; }

private:
    /// Those of `TestingPages`, and then one more.
    enum class LevelPage : std::uint8_t { route, deaths, levels, map };

    void draw_level_tab(const Session& session, const Viewport& view);
    std::vector<Message> messages(const BenchFrame& frame);

    LevelPicker picker_;
    LevelPage page_ = LevelPage::route;
    TestingPages testing_;
    LevelFindings findings_;
    SceneTools tools_;
    Question question_;
    NoteBox note_box_;
    News news_;
    double bar_pixels_ = 0;
    BenchCommands commands_;
};

} // namespace coyote
