#pragma once

#include "game/world.hpp"

#include <memory>
#include <string>

namespace coyote {

constexpr std::string_view spawn_object = R"(<object id="2" type="spawn" x="0" y="0"><point/></object>)";

/// Three metres to the right of the spawn.
constexpr std::string_view goal_object = R"(<object id="3" type="goal" x="96" y="-320" width="32" height="320"/>)";

/// A Tiled map of a floor that reaches a kilometre each way, with these objects on it.
std::string flat_map(std::initializer_list<std::string_view> objects = {spawn_object});

std::shared_ptr<const World> world_of_map(const std::string& map);

} // namespace coyote
