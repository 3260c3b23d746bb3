#include "editor/scene_input.hpp"

#include "editor/object_gestures.hpp"
#include "editor/tile_gestures.hpp"
#include "workbench/panel/theme.hpp"

#include <algorithm>
#include <utility>

namespace coyote::editor {
namespace {

constexpr float reach_ems = 0.5F;

/// How fast a drag past the edge of the open part scrolls, in pixels a second for each pixel past it.
constexpr double edge_scrolling = 6;

} // namespace

void SceneInput::handle(const SDL_Event& event) {
    if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) {
        modifiers_ = event.key.keysym.mod;
        space_down_ = event.key.keysym.scancode == SDL_SCANCODE_SPACE ? event.type == SDL_KEYDOWN : space_down_;
    } else if ((event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) &&
               event.button.button != SDL_BUTTON_LEFT) {
        pan_button_down_ = event.type == SDL_MOUSEBUTTONDOWN;
    } else if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
        modifiers_ = KMOD_NONE;
        space_down_ = pan_button_down_ = false;
    }
}

void SceneInput::show(const Bounds& place, bool fit) {
    constexpr double closest = 64;
    constexpr double filled_share = 0.9;
    if (place.empty() || open_.empty()) {
        return;
    }
    if (fit) {
        const Vec2 size = place.grown(1).size();
        view_.pixels_per_metre =
            std::clamp(filled_share * std::min(open_.size().x / size.x, open_.size().y / size.y), 0.01, closest);
        view_.zooming_to.reset();
    }
    view_.centre += place.centre() - view_.to_world(open_.centre());
}

void SceneInput::move_camera(bool over_level, const Bounds& level) {
    const ImGuiIO& io = ImGui::GetIO();
    const bool pans = pan_button_down_ || (space_down_ && ImGui::IsMouseDown(ImGuiMouseButton_Left) && !gesture_);
    if (!pans) {
        held_place_.reset();
    } else if (held_place_) {
        view_.centre += *held_place_ - view_.to_world(mouse_pixel());
    } else if (over_level) {
        held_place_ = view_.to_world(mouse_pixel());
    }
    if (const double notches = over_level ? wheel_.take_notches(io.MouseWheel) : 0; notches != 0) {
        const double highest = std::max({130.0, 2 * level.size().x, 2 * level.size().y});
        wheel_.zoom(view_, notches, mouse_pixel(), highest);
    }
    view_.centre.x += over_level ? io.MouseWheelH * em(-3) / view_.pixels_per_metre : 0;
    wheel_.glide(view_, io.DeltaTime);
    if (gesture_ && dragged_) {
        const Vec2 at = mouse_pixel();
        const Vec2 inside{std::max(open_.min.x, std::min(at.x, open_.max.x)),
                          std::max(open_.min.y, std::min(at.y, open_.max.y))};
        view_.centre += (view_.to_world(at) - view_.to_world(inside)) * edge_scrolling * io.DeltaTime;
    }
    view_.centre = {std::clamp(view_.centre.x, -farthest_coordinate, farthest_coordinate),
                    std::clamp(view_.centre.y, -farthest_coordinate, farthest_coordinate)};
}

void SceneInput::update(LevelDocument& document, Workspace& workspace, std::span<const tiled::TilesetChoices> tilesets,
                        const Bounds& open, const Bounds& level) {
    open_ = open;
    const bool over_level =
        distance_between(open, mouse_pixel()) == 0 && !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
    move_camera(over_level, level);
    const Pointer pointer{.at = view_.to_world(mouse_pixel()),
                          .reach = em(reach_ems) / view_.pixels_per_metre,
                          .shift = (modifiers_ & KMOD_SHIFT) != 0,
                          .free = (modifiers_ & (KMOD_CTRL | KMOD_ALT)) != 0,
                          .second = ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)};
    pointer_ = over_level || gesture_ ? std::optional{pointer} : std::nullopt;
    // The same bytes are read again after a save, or when a tileset changes.
    if (version_ && version_ != document.version() && version_->bytes != document.version()->bytes) {
        cancel_gesture();
        link_choices_.clear();
    }
    // A template may be dragged out of the palette.
    const bool dropped =
        workspace.tool == Tool::place && ImGui::IsMouseReleased(ImGuiMouseButton_Left) &&
        distance_between(open, {ImGui::GetIO().MouseClickedPos[0].x, ImGui::GetIO().MouseClickedPos[0].y}) > 0;
    if (!gesture_ && over_level && !held_place_ && !space_down_ &&
        (dropped || (ImGui::IsMouseClicked(ImGuiMouseButton_Left) && !ImGui::IsAnyItemHovered()))) {
        begin_gesture(document, workspace, tilesets, pointer);
    }
    if (!gesture_) {
        return;
    }
    dragged_ = dragged_ || length(pointer.at - pressed_at_) > pointer.reach / 2;
    if (std::exchange(last_asked_, std::pair{pointer.at, modifiers_}) != std::pair{pointer.at, modifiers_}) {
        outcome_ = gesture_(pointer, dragged_);
        edit_ = outcome_.change ? std::make_shared<const MapEdit>(outcome_.change->edit) : nullptr;
    }
    if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        end_gesture(document, workspace, pointer);
    }
}

void SceneInput::begin_gesture(LevelDocument& document, Workspace& workspace,
                               std::span<const tiled::TilesetChoices> tilesets, const Pointer& pointer) {
    version_ = document.version();
    pressed_at_ = pointer.at;
    if (workspace.tool == Tool::select) {
        gesture_ = selecting_gesture(document, workspace.snapping, pointer);
    } else if (workspace.tool == Tool::place) {
        gesture_ = placing_gesture(document, workspace.snapping, *workspace.pattern, workspace.layer, pointer);
    } else if (workspace.tool == Tool::link) {
        const std::vector<const Figure*> under = figures_under(version_->figures, pointer.at, pointer.reach);
        gesture_ = under.empty() ? Gesture{} : linking_gesture(document, under.front()->ref);
    } else if (workspace.tool == Tool::pick) {
        if (const auto tile = tile_under(document.map(), pointer.at)) {
            workspace.layer = tile->first;
            workspace.brush = {.gid = tile->second};
            workspace.tool = Tool::paint;
        }
    } else if (workspace.tool != Tool::erase && workspace.brush.gid == 0 && !workspace.brush.set) {
        throw InputError("First choose a terrain or a tile, on the left.");
    } else {
        const auto tool = static_cast<TileTool>(static_cast<int>(workspace.tool) - static_cast<int>(Tool::paint));
        gesture_ =
            tile_gesture(document, {document.map(), workspace.layer}, tilesets, tool, workspace.brush, view_.visible());
    }
}

void SceneInput::end_gesture(LevelDocument& document, Workspace& workspace, const Pointer& pointer) {
    Outcome outcome = std::move(outcome_);
    cancel_gesture();
    if (outcome.change) {
        workspace.asked.changes.push_back(std::move(*outcome.change));
    } else if (outcome.selected) {
        document.selection() = std::move(*outcome.selected);
    } else if (outcome.choices.size() == 1) {
        workspace.asked.changes.push_back({outcome.choices.front().edit});
    } else {
        link_choices_ = std::move(outcome.choices);
    }
    if (workspace.tool == Tool::place && !pointer.shift) {
        workspace.tool = Tool::select;
    }
}

bool SceneInput::cancel_gesture() {
    outcome_ = {};
    edit_.reset();
    last_asked_.reset();
    dragged_ = false;
    return static_cast<bool>(std::exchange(gesture_, nullptr));
}

} // namespace coyote::editor
