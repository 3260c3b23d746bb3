#include "editor/level_builder.hpp"

#include "analysis/level_check.hpp"
#include "tiled/build.hpp"

#include <algorithm>
#include <utility>

namespace coyote::editor {
namespace {

/// A message names its object, and where several have no id, their places tell them apart.
std::optional<ObjectRef> object_meant_by(const tiled::Mistake& mistake, const MapVersion& version) {
    const std::string_view message = mistake.what();
    const auto is_meant = [&](const Figure& figure) {
        const tiled::Object& object = object_at(version.map, figure.ref);
        return mistake.pixel.value_or(object.position) == object.position &&
               message.find(": " + describe(object) + ':') != std::string_view::npos;
    };
    const auto found = std::ranges::find_if(version.figures, is_meant);
    return found == version.figures.end() ? std::nullopt : std::optional{found->ref};
}

std::vector<Problem> problems_of(const MapVersion& version, const LevelDraft& draft, const Tuning& tuning,
                                 const MoveList& moves) {
    const LevelReport report = check_level(version.map, draft, tuning, moves);
    std::vector<Problem> problems;
    for (const tiled::Mistake& mistake : report.mistakes) {
        Problem& problem = problems.emplace_back(
            Problem{mistake.cause, problems.size() < report.errors.size(), object_meant_by(mistake, version)});
        const std::string subject = problem.object ? describe(object_at(version.map, *problem.object)) + ": " : "";
        if (const std::size_t at = problem.text.find(subject); problem.object && at != std::string::npos) {
            problem.text.erase(0, at + subject.size());
        } else if (!problem.object) {
            const std::string_view message = mistake.what();
            problem.text =
                message.substr(message.find(": ", version.map.source.file.size() *
                                                      (message.starts_with(version.map.source.file) ? 1 : 0)) +
                               2);
        }
    }
    return problems;
}

/// With no spawn the player is out of sight, and with an enemy that the move list lacks there are none.
std::shared_ptr<const World> world_for_editing(Level level, const MoveList& moves) {
    constexpr double out_of_sight = 1000;
    level.spawn = level.spawn.value_or(upward * out_of_sight);
    return std::make_shared<const World>(
        names_missing_from(moves, level).empty() ? std::move(level) : without_fights(std::move(level)), moves);
}

bool hides_objects(const tiled::Layer& layer) {
    return !layer.visible && !layer.objects.empty();
}

} // namespace

BuiltLevel build_level(const BuildOrder& order, const Tuning& tuning, const MoveList& moves,
                       std::shared_ptr<ArtFiles> art) {
    BuiltLevel built{.order = order, .version = order.base};
    if (order.edit) {
        built.version =
            read_version(edited(order.base->bytes, order.base->map, *order.edit), order.base->map.source.file);
    }
    LevelDraft draft = draft_level(built.version->map);
    if (order.purpose == BuildOrder::Purpose::settled) {
        built.problems = problems_of(*built.version, draft, tuning, moves);
    }
    built.has_spawn = draft.level.spawn.has_value();
    built.world = world_for_editing(std::move(draft.level), moves);
    std::shared_ptr<const World> shown = built.world;
    if (std::ranges::any_of(built.version->map.layers, hides_objects)) { // They still act, as they do in the game.
        tiled::Map visible = built.version->map;
        for (tiled::Layer& layer : visible.layers) {
            layer.objects.resize(layer.visible ? layer.objects.size() : 0);
        }
        shown = world_for_editing(draft_level(visible).level, moves);
    }
    built.look = std::make_shared<LevelLook>(shown, tuning, std::move(art), built.has_spawn);
    return built;
}

void LevelBuilder::order(const BuildOrder& order, const Tuning& tuning, const std::shared_ptr<const MoveList>& moves) {
    if (building_ || order == last_) {
        return;
    }
    discard(std::exchange(last_, order).base);
    building_ = worker_.order([order, tuning, moves, art = art_, garbage = std::exchange(garbage_, {})]() mutable {
        garbage.clear();
        return std::make_shared<BuiltLevel>(build_level(order, tuning, *moves, art));
    });
}

std::optional<BuiltLevel> LevelBuilder::take(bool wait) {
    if (!building_ || (!wait && !building_->ready())) {
        return std::nullopt;
    }
    const auto done = std::exchange(building_, nullptr);
    return std::move(*done->collect());
}

} // namespace coyote::editor
