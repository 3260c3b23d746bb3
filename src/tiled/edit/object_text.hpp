#pragma once

#include "tiled/edit/markup.hpp"
#include "tiled/format/map.hpp"

namespace coyote::tiled {

/// Writes how two lists of properties differ into the root of `owner`.
void write_properties(Markup& owner, const Properties& before, const Properties& after);

/// The same for an object and all that it has.
void write_object(Markup& text, const Object& before, const Object& after);

/// The text of an object that is to go in a layer of `map`.
std::string new_object_text(const Markup& map, const Element& layer, const Object& object);

} // namespace coyote::tiled
