#include "editor/panes/palette_pane.hpp"

#include "base/text.hpp"
#include "editor/panes/pane.hpp"

#include <fmt/format.h>

#include <utility>

namespace coyote::editor {
namespace {

constexpr float picture_ems = 2.75F;

constexpr std::array<std::pair<KindColour, std::string_view>, 8> palette_groups{
    {{KindColour::ground, "Ground"},
     {KindColour::progress, "The way through"},
     {KindColour::signal, "Signals"},
     {KindColour::mechanism, "Machines"},
     {KindColour::danger, "Dangers"},
     {KindColour::reward, "Rewards"},
     {KindColour::area, "Areas"},
     {KindColour::scenery, "Scenery"}}};

/// Moving air hardly shows in a still picture, so it gets arrows.
void paint_flow(const ObjectTemplate& pattern, Vec2 centre, float side) {
    Vec2 flow;
    for (const auto& [name, value] : pattern.properties) {
        flow.x += name == property::vx.name ? parse_number(value).value_or(0) : 0;
        flow.y -= name == property::vy.name ? parse_number(value).value_or(0) : 0;
    }
    if (flow == Vec2{}) {
        return;
    }
    const Vec2 way = normalised(flow) * side;
    for (const double lane : {-0.22, 0.0, 0.22}) {
        const Vec2 tip = centre + turned_left(way) * lane + way * (lane == 0 ? 0.36 : 0.2);
        for (const Vec2 back :
             {way * 0.55, way * 0.12 + turned_left(way) * 0.09, way * 0.12 - turned_left(way) * 0.09}) {
            ImGui::GetWindowDrawList()->AddLine(as_point(tip), as_point(tip - back), colour_of(Ink::text), em(0.125F));
        }
    }
}

} // namespace

void PalettePane::draw(const Bounds& box, const LevelDocument& document, Workspace& workspace, const MoveList& moves,
                       const std::filesystem::path& kit) {
    if (std::exchange(last_tool_, workspace.tool) != workspace.tool) {
        shows_tiles_ = is_for_tiles(workspace.tool);
    }
    begin_pane("Palette", box);
    if (const bool wanted = pick_one("page", {"Objects", "Tiles"}, shows_tiles_ ? 1 : 0) == 1; wanted != shows_tiles_) {
        shows_tiles_ = wanted;
        workspace.tool = wanted ? Tool::paint : Tool::select;
    }
    ImGui::BeginChild(shows_tiles_ ? "tiles" : "templates", {ImGui::GetContentRegionAvail().x + em(0.7F), 0}, false,
                      ImGuiWindowFlags_AlwaysVerticalScrollbar);
    shows_tiles_ ? draw_tiles(document, workspace, kit) : draw_templates(workspace, moves);
    ImGui::EndChild();
    ImGui::End();
}

void PalettePane::draw_templates(Workspace& workspace, const MoveList& moves) {
    constexpr int columns = 3;
    const float width = std::floor(ImGui::GetContentRegionAvail().x / columns);
    bool painted_one = false; // So that the editor opens at once.
    for (const auto& [colour, title] : palette_groups) {
        put_heading(title);
        int count = 0;
        for (const ObjectTemplate& pattern : object_templates()) {
            if (spec_of(pattern.kind).colour != colour) {
                continue;
            }
            const int span =
                std::clamp(static_cast<int>(std::ceil(width_of(pattern.name) / std::max(width, 1.0F))), 1, columns);
            count = count + span > columns ? 0 : count;
            if (std::exchange(count, count + span) != 0) {
                ImGui::SameLine(0, 0);
            }
            if (!pictures_.contains(&pattern) && !std::exchange(painted_one, true)) {
                pictures_.emplace(&pattern, picture_of(pattern, static_cast<int>(em(picture_ems)), moves));
            }
            draw_template(pattern, workspace, width * static_cast<float>(span));
        }
    }
}

void PalettePane::draw_template(const ObjectTemplate& pattern, Workspace& workspace, float width) {
    const KindSpec& kind = spec_of(pattern.kind);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float side = std::floor(em(picture_ems));
    ImGui::PushID(&pattern);
    ImGui::InvisibleButton("template", {width, side + em(1.2F)});
    ImGui::PopID();
    if (ImGui::IsItemActivated()) {
        workspace.tool = Tool::place;
        workspace.pattern = &pattern;
    }
    const bool chosen = workspace.tool == Tool::place && workspace.pattern == &pattern;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    if (chosen || ImGui::IsItemHovered()) {
        list.AddRectFilled(corner, ImGui::GetItemRectMax(), colour_of(chosen ? Ink::pressed : Ink::raised), em(0.25F));
    }
    const ImVec2 at{std::round(corner.x + (width - side) / 2), corner.y + 2};
    if (kind.marker && (kind.colour == KindColour::area || kind.colour == KindColour::scenery)) {
        list.AddRect({at.x + 2, at.y + side / 5}, {at.x + side - 2, at.y + side * 4 / 5}, colour_of(ink_of_kind(kind)),
                     em(0.2F), 0, 2);
    }
    if (const auto picture = pictures_.find(&pattern); picture != pictures_.end() && picture->second) {
        list.AddImage(picture->second.get(), at, {at.x + side, at.y + side});
    }
    paint_flow(pattern, {at.x + side / 2, at.y + side / 2}, side);
    paint_text({std::round(corner.x + (width - width_of(pattern.name)) / 2), at.y + side}, pattern.name,
               chosen ? Ink::accent : Ink::text);
    hint(pattern.name == kind.name ? fmt::format("{}: {}", pattern.name, kind.help)
                                   : fmt::format("{}, of the class '{}': {}", pattern.name, kind.name, kind.help));
}

/// The game's own art for a level that holds only this.
PalettePane::OwnedTexture PalettePane::picture_of(const ObjectTemplate& pattern, int side,
                                                  const MoveList& moves) const {
    const LevelDocument empty = LevelDocument::unsaved(rigs_->assets() / "picture.tmx", R"(<map tilewidth="64"/>)");
    const auto edit = std::make_shared<const MapEdit>(placing_of(empty, pattern, box_of_template(pattern), {}).edit);
    const BuiltLevel built = build_level({empty.version(), edit, BuildOrder::Purpose::proposal}, {}, moves, art_);
    const Bounds box = built.version->figures.front().box;
    const bool is_fixture = pattern.width == 0 || spec_of(pattern.kind).colour == KindColour::progress;
    const double longest = std::max(box.size().x, box.size().y);
    const double span =
        std::clamp(longest * (is_fixture && pattern.width > 0 ? 1.9 : 1.15), 1.2, is_fixture ? 3.7 : 5.0);
    const Vec2 centre{box.centre().x, is_fixture && pattern.width > 0
                                          ? box.min.y + span * 0.48
                                          : std::min(box.centre().y, box.min.y + span * 0.45)};

    const std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)> surface{
        SDL_CreateRGBSurfaceWithFormat(0, side, side, 32, SDL_PIXELFORMAT_ARGB8888), SDL_FreeSurface};
    const std::unique_ptr<SDL_Renderer, decltype(&SDL_DestroyRenderer)> painter{
        SDL_CreateSoftwareRenderer(surface.get()), SDL_DestroyRenderer};
    if (!painter) {
        throw std::runtime_error(SDL_GetError());
    }
    LevelPicture picture{painter.get(), *art_, *rigs_};
    picture.show(built.look, true);
    picture.draw({centre, {1.0 * side, 1.0 * side}, side / span}, 0, 0, false);
    SDL_RenderFlush(painter.get());
    return {SDL_CreateTextureFromSurface(renderer_, surface.get()), SDL_DestroyTexture};
}

void PalettePane::forget_textures() {
    pictures_.clear();
    sheets_.clear();
}

} // namespace coyote::editor
