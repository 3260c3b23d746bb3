#include "level/kinds.hpp"

#include "base/text.hpp"

#include <algorithm>

namespace coyote {
namespace {

constexpr Bounds standing(double width, double height) {
    return {{-width / 2, 0}, {width / 2, height}};
}

constexpr Bounds centred(double side) {
    return {{-side / 2, -side / 2}, {side / 2, side / 2}};
}

/// A kind whose name is a keyword of C++ is declared with an underscore after it.
constexpr std::string_view class_name(std::string_view id) {
    return id.substr(0, id.find_last_not_of('_') + 1);
}

} // namespace

SharedProperties::SharedProperties(const ObjectProperties& values)
    : values_(values == defaults() ? nullptr : std::make_shared<const ObjectProperties>(values)) {}

const ObjectProperties& SharedProperties::defaults() {
    static const ObjectProperties values;
    return values;
}

bool KindSpec::takes(const PropertySpec& spec) const {
    return std::ranges::find(properties, spec.name, &PropertySpec::name) != properties.end();
}

std::span<const KindSpec> all_kinds() {
    using namespace property;
    static const std::vector<KindSpec> kinds{
#define KIND(kind, drawn_as, words, ...)                                                                               \
    {.id = ObjectKind::kind, .name = class_name(#kind), .shapes = (drawn_as), .help = (words), __VA_ARGS__},
#include "level/kinds.def"
    };
    return kinds;
}

std::span<const ObjectTemplate> object_templates() {
    static const std::vector<ObjectTemplate> templates{
#define TEMPLATE(file, kind, width, height, ...) {#file, ObjectKind::kind, width, height, {__VA_ARGS__}},
#include "level/kinds.def"
    };
    return templates;
}

const KindSpec* find_kind(std::string_view name) {
    const std::span<const KindSpec> known = all_kinds();
    const auto found = std::ranges::find(known, folded(name), &KindSpec::name);
    return found == known.end() ? nullptr : &*found;
}

std::span<const PropertySpec> map_properties() {
    static const std::vector<PropertySpec> specs = [] {
        std::vector all{property::title,          property::pixels_per_metre,
                        property::locked_attacks, property::practice,
                        property::region,         property::music,
                        property::seed,           property::par,
                        property::remix};
        for (std::size_t index = 0; index < ability_names.size(); ++index) {
            all.push_back(property::allows(static_cast<Ability>(index)));
        }
        return all;
    }();
    return specs;
}

} // namespace coyote
