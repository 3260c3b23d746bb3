#pragma once

#include "editor/figures.hpp"

#include <set>

namespace coyote::editor {

/// The properties by which an object names another.
inline constexpr std::array naming_properties{property::partner, property::to, property::rides, property::path};

/// What one object says of another.
struct LinkLine {
    ObjectRef from;
    ObjectRef to;
    std::string label; ///< A signal's name, perhaps after "not", or a property's.
    bool is_signal = false;
};

std::vector<LinkLine> link_lines_of(const tiled::Map& map);

bool is_a_link(const PropertySpec& spec);
bool can_link(const KindSpec& kind);

struct LinkChoice {
    std::string words;
    MapEdit edit;
};

/// What a drag from one object to another could mean. Where they are linked already, it unlinks them.
std::vector<LinkChoice> link_choices(const tiled::Map& map, ObjectRef from, ObjectRef to);

/// The names of all that are sent.
std::set<std::string> signals_in(const tiled::Map& map);

/// `stem`, or else "stem 2" and so on. It is added to `taken`.
std::string unused_name(std::string stem, std::set<std::string>& taken);

/// Makes copies refer to each other as their originals did, and not to those. `old_ids` has one for each.
void relink_copies(std::span<tiled::NewObject> copies, std::span<const tiled::ObjectId> old_ids, const tiled::Map& map);

} // namespace coyote::editor
