#include "repair/adjustments.hpp"

#include "base/text.hpp"
#include "level/wiring.hpp"
#include "repair/ledge_adjustments.hpp"
#include "tiled/edit/geometry.hpp"
#include "tiled/edit/markup.hpp"
#include "tiled/format/classes.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace coyote::repair {
namespace {

using Adjustments = std::vector<Adjustment>;

/// Adding or removing an object counts as a change of this many metres more than its amount.
constexpr double size_of_an_object = 1.5;

struct NearObject {
    tiled::ObjectRef ref;
    const KindSpec* kind = nullptr;
    Bounds box;
    double distance = 0; ///< From the fault.
    ObjectProperties values;

    std::string name() const { return std::string{kind->form == Form::terrain ? "ledge" : kind->name}; }
    bool is_ground() const {
        return kind->form == Form::terrain || kind->form == Form::platform || kind->form == Form::block;
    }
    bool is_small() const { return std::max(box.size().x, box.size().y) <= widest_small_object; }
};

double gap_to(const Bounds& one, const Bounds& other) {
    return distance_between({one.min - other.size(), one.max}, other.min);
}

/// All that bear on play, the nearest first.
std::vector<NearObject> objects_by_distance(const Site& site) {
    std::vector<NearObject> objects;
    for (std::size_t layer = 0; layer < site.map.layers.size(); ++layer) {
        const tiled::LayerGeometry geometry{site.map, layer};
        for (std::size_t index = 0; index < site.map.layers[layer].objects.size(); ++index) {
            const tiled::Object& object = site.map.layers[layer].objects[index];
            if (const KindSpec& kind = geometry.kind_of(object); kind.colour != KindColour::scenery) {
                const Bounds box = bounds_of(geometry.outline_of(object));
                const ObjectProperties values = PropertyValues{object.properties}.of(kind);
                const Bounds reach = box.including(box.moved({values.dx, values.dy}));
                objects.push_back({{layer, index}, &kind, box, gap_to(reach, site.fault.where), values});
            }
        }
    }
    std::ranges::stable_sort(objects, {}, &NearObject::distance);
    return objects;
}

Adjustment change_of(const Site& site, const NearObject& near, std::function<std::string(double)> words, double most,
                     const std::function<void(const tiled::LayerGeometry&, tiled::Object&, double)>& change) {
    const auto edit = [map = &site.map, ref = near.ref, change](double amount) {
        tiled::Object object = object_at(*map, ref);
        change({*map, ref.layer}, object, amount);
        return tiled::MapEdit{.changed = {{ref, object}}};
    };
    return {.edit = edit, .words = std::move(words), .at = near.box.centre(), .most = most};
}

/// `format` is given the amount. `way` is 1 to raise the number, and -1 to lower it.
Adjustment number_change(const Site& site, const NearObject& near, const PropertySpec& spec, int way, double most,
                         const std::string& format) {
    return change_of(
        site, near, [format](double amount) { return fmt::format(fmt::runtime(format), amount); }, most,
        [spec, way](const tiled::LayerGeometry& /*geometry*/, tiled::Object& object, double amount) {
            const double value = PropertyValues{object.properties}.number(spec) + way * amount;
            set_property(object.properties, spec.name, spec.type, tiled::number_text(value));
        });
}

Adjustment move_of(const Site& site, const NearObject& near, Vec2 way, double most) {
    const auto words = [name = near.name(), way](double amount) {
        const Vec2 by = way * amount;
        const std::string_view sideways = by.x < 0 ? "left" : "right";
        const std::string_view upright = by.y < 0 ? "down" : "up";
        return fmt::format("move this {} {:.1f} m {}", name, std::abs(amount), way.x != 0 ? sideways : upright);
    };
    Adjustment move = change_of(site, near, words, most,
                                [way](const tiled::LayerGeometry& geometry, tiled::Object& object, double amount) {
                                    geometry.move(object, way * amount);
                                });
    move.landing_moves =
        near.kind->form != Form::trigger && distance_between(near.box, site.fault.to) < 0.5 ? way : Vec2{};
    return move;
}

/// What stands on a ledge, or hangs just over it, goes along.
Adjustment move_with_load(const Site& site, const NearObject& ledge, std::span<const NearObject> objects, Vec2 way,
                          double most) {
    constexpr double highest_load = 3;
    std::vector<Adjustment> load;
    for (const NearObject& other : objects) {
        const bool is_over_it = other.box.centre().x >= ledge.box.min.x && other.box.centre().x <= ledge.box.max.x &&
                                other.box.min.y >= ledge.box.min.y && other.box.size().x <= ledge.box.size().x;
        if (other.ref != ledge.ref && is_over_it &&
            gap_to(other.box, ledge.box) < (other.is_ground() ? 0.1 : highest_load)) {
            load.push_back(move_of(site, other, way, most));
        }
    }
    Adjustment move = move_of(site, ledge, way, most);
    move.landing_moves = way;
    move.edit = [own = move.edit, load](double amount) {
        tiled::MapEdit edit = own(amount);
        std::ranges::for_each(load, [&](const Adjustment& each) { edit.changed.merge(each.edit(amount).changed); });
        return edit;
    };
    return move;
}

Adjustment removal_of(const NearObject& near) {
    return {.edit = [ref = near.ref](double /*amount*/) { return tiled::MapEdit{.removed = {ref}}; },
            .words = [name = near.name()](double /*amount*/) { return "remove this " + name; },
            .at = near.box.centre(),
            .base_size = 4 * size_of_an_object};
}

/// What waits for a sender's signal, to name in the words.
std::string_view listener_to(const NearObject& sender, std::span<const NearObject> objects) {
    const std::vector<SignalTerm> sent = parse_terms(sender.values.sends);
    const auto listens = [&](const NearObject& other) {
        return !sent.empty() && std::ranges::count(parse_terms(other.values.when), sent[0].name, &SignalTerm::name) > 0;
    };
    const auto found = std::ranges::find_if(objects, listens);
    return (found == objects.end() ? sender : *found).kind->name;
}

/// A timer may have been started anywhere.
void add_timers(const Site& site, std::span<const NearObject> objects, Adjustments& all) {
    constexpr double longest = 10;
    constexpr std::size_t most = 2;
    const std::size_t before = all.size();
    for (auto near = objects.begin(); near != objects.end() && all.size() < before + most; ++near) {
        if (near->values.seconds > 0) {
            all.push_back(number_change(site, *near, property::seconds, 1, longest,
                                        fmt::format("hold the {} {{:.1f}} s longer", listener_to(*near, objects))));
        } else if (near->values.duration > 0) {
            all.push_back(number_change(site, *near, property::duration, 1, longest,
                                        fmt::format("let this {} last {{:.1f}} s longer", near->name())));
        } else {
            continue;
        }
        all.back().is_local = false;
    }
}

void add_numbers(const Site& site, const NearObject& near, Adjustments& all) {
    const auto add = [&](const PropertySpec& spec, int way, double most, std::string_view format) {
        all.push_back(number_change(site, near, spec, way, most, fmt::format(fmt::runtime(format), near.name())));
    };
    if (near.kind->takes(property::delay)) {
        add(property::delay, 1, 2, "let this {} hold {{:.1f}} s longer");
    }
    if (near.kind->takes(property::height)) {
        add(property::height, 1, 6, "let this {} throw {{:.1f}} m higher");
    }
    const Vec2 travel{near.values.dx, near.values.dy};
    if (travel != Vec2{} || near.values.path != tiled::no_object) {
        add(property::wait, 1, 2, "let this {} wait {{:.1f}} s longer");
        add(property::speed, -1, near.values.speed * 0.7, "slow this {} by {{:.1f}} m/s");
    }
    if (travel != Vec2{} && near.kind->form == Form::platform) {
        const bool sideways = std::abs(travel.x) > std::abs(travel.y);
        add(sideways ? property::dx : property::dy, sign(sideways ? travel.x : travel.y), 6,
            "let this {} travel {{:.1f}} m further");
    }
}

/// From the end that is nearer to the player's way.
void add_shrinking(const Site& site, const NearObject& near, Adjustments& all) {
    const Vec2 middle = site.fault.where.centre() + upward * site.tuning.body_height;
    for (double Vec2::* const axis : {&Vec2::x, &Vec2::y}) {
        const bool from_low_end = middle.*axis < near.box.centre().*axis;
        const auto words = [name = near.name(), axis](double amount) {
            return fmt::format("make this {} {:.1f} m {}", name, amount, axis == &Vec2::x ? "narrower" : "shorter");
        };
        all.push_back(
            change_of(site, near, words, near.box.size().*axis * 0.7,
                      [axis, from_low_end](const tiled::LayerGeometry& geometry, tiled::Object& object, double amount) {
                          Bounds box = geometry.local_box_of(object);
                          Vec2& end = from_low_end ? box.min : box.max;
                          end.*axis += from_low_end ? amount : -amount;
                          geometry.fit(object, box);
                      }));
    }
}

void add_changes_of(const Site& site, const NearObject& near, std::span<const NearObject> objects, Adjustments& all) {
    constexpr double furthest_move = 2.5;
    const Fault& fault = site.fault;
    const Vec2 back{fault.from.x < near.box.centre().x ? -1.0 : 1.0, 0};
    const bool is_ground = near.is_ground();
    const bool is_stood_on =
        is_ground && std::min(distance_between(near.box, fault.from), distance_between(near.box, fault.to)) < 0.5;
    add_numbers(site, near, all);
    if (near.kind->id == ObjectKind::hazard || (is_ground && !is_stood_on && near.is_small())) {
        add_shrinking(site, near, all);
    }
    if (!near.is_small() || (is_ground && distance_between(near.box, fault.from) < 0.5)) {
        return;
    }
    if (is_stood_on || near.kind->id == ObjectKind::anchor || near.kind->id == ObjectKind::spring ||
        near.kind->form == Form::platform) {
        for (const Vec2 way : {-upward, back}) {
            all.push_back(is_stood_on ? move_with_load(site, near, objects, way, furthest_move)
                                      : move_of(site, near, way, furthest_move));
        }
    } else if (near.kind->id == ObjectKind::hazard) {
        const bool is_overhead = near.box.min.y > fault.where.max.y; // One that is not must not be buried.
        all.push_back(
            move_of(site, near, is_overhead ? upward : -upward, is_overhead ? furthest_move : near.box.size().y / 2));
    }
    if (!is_stood_on && (is_ground || near.kind->id == ObjectKind::hazard)) {
        all.push_back(removal_of(near));
    }
}

Adjustment addition_of(const Site& site, ObjectKind kind, std::string format, double least, double most,
                       const std::function<Bounds(double)>& box) {
    return {.edit = [map = &site.map, kind, box](double amount) { return addition(*map, kind, box(amount)); },
            .words = [format = std::move(format)](double amount) { return fmt::format(fmt::runtime(format), amount); },
            .at = box(least).centre(),
            .least = least,
            .most = most,
            .base_size = size_of_an_object};
}

void add_new_ground(const Site& site, Adjustments& all) {
    constexpr double plank_depth = 0.25;
    const Fault& fault = site.fault;
    const double rise = fault.to.y - fault.from.y;
    const int side = fault.to.x < fault.from.x ? -1 : 1;
    const std::optional<Adjustment> landing = ledge_extension(site, fault.to, fault.from);
    const Vec2 lip = landing ? landing->at : fault.to;
    const Vec2 middle{lip.x - side * std::max(std::abs(lip.x - fault.from.x) / 2, 1.0), fault.from.y + rise / 2};
    all.push_back(addition_of(site, ObjectKind::oneway, "add a ledge {:.1f} m wide here", 1, 5, [middle](double width) {
        return Bounds{middle - Vec2{width / 2, plank_depth}, middle + Vec2{width / 2, 0}};
    }));
    if (rise > site.tuning.body_height) {
        all.push_back(addition_of(
            site, ObjectKind::ladder, "add a ladder {:.1f} m long here", 1, rise,
            [lip, side](double height) { return bounds_of(std::array{lip, lip - Vec2{1.0 * side, height}}); }));
    }
}

/// A death resets the level, so spikes turn a trap into a way back.
void add_trap_changes(const Site& site, std::span<const NearObject> objects, Adjustments& all) {
    constexpr double near_enough = 8;
    const Fault& fault = site.fault;
    const std::size_t first = all.size();
    for (auto near = objects.begin(); near != objects.end() && near->distance < near_enough; ++near) {
        const double usual = property::back_after.fallback;
        if (near->kind->takes(property::back_after) && near->values.back_after > usual) {
            all.push_back(change_of(
                site, *near, [=](double /*amount*/) { return fmt::format("bring this ledge back after {} s", usual); },
                amount_step,
                [=](const tiled::LayerGeometry& /*geometry*/, tiled::Object& object, double /*amount*/) {
                    set_property(object.properties, property::back_after.name, PropertyType::number,
                                 tiled::number_text(usual));
                }));
        } else if (near->kind->id == ObjectKind::checkpoint && fault.cause == solver::TrapCause::checkpoint &&
                   near->distance < 1) {
            all.push_back(removal_of(*near));
        }
    }
    const Bounds floor{fault.where.min, {std::max(fault.where.max.x, fault.where.min.x + 1), fault.where.min.y + 0.5}};
    all.push_back(addition_of(site, ObjectKind::hazard, "line it with spikes, so that the player starts again",
                              amount_step, amount_step, [floor](double /*amount*/) { return floor; }));
    all.back().base_size = 5 * size_of_an_object;
    std::ranges::for_each(std::span{all}.subspan(first), [](Adjustment& each) { each.is_local = false; });
}

/// Whether it can be moved without opening a seam or taking the take-off along.
bool stands_free(const Site& site, const NearObject& ledge, std::span<const NearObject> objects) {
    constexpr double widest = 20;
    const auto joins_it = [&](const NearObject& other) {
        return other.ref != ledge.ref && other.kind->form == Form::terrain && gap_to(other.box, ledge.box) < 0.1;
    };
    return ledge.box.size().x <= widest && distance_between(ledge.box, site.fault.from) > 0.5 &&
           std::ranges::none_of(objects, joins_it);
}

} // namespace

std::optional<Adjustment> landing_adjustment(const Site& site) {
    constexpr double furthest_move = 15;
    constexpr double furthest_cut = 5;
    const Fault& fault = site.fault;
    std::optional<Adjustment> landing = ledge_extension(site, fault.to, fault.from);
    const std::optional<tiled::ObjectRef> ref = object_of_ledge(site, fault.to, fault.from);
    if (!landing || !ref || landing->landing_moves == Vec2{}) {
        return landing;
    }
    const std::vector<NearObject> objects = objects_by_distance(site);
    const NearObject& near = *std::ranges::find(objects, *ref, &NearObject::ref);
    const bool moves = near.is_small() || stands_free(site, near, objects);
    if (moves) {
        landing = move_with_load(site, near, objects, landing->landing_moves, landing->most);
    }
    landing->least = -(moves ? furthest_move : furthest_cut);
    return landing;
}

Adjustments adjustments_for(const Site& site) {
    constexpr double near_enough = 4;
    constexpr std::size_t most_near = 24;
    const Fault& fault = site.fault;
    const std::vector<NearObject> objects = objects_by_distance(site);
    Adjustments all;
    if (fault.kind == Fault::Kind::trap) {
        add_new_ground(site, all);
        add_trap_changes(site, objects, all);
        return all;
    }
    const auto is_switched = [](const NearObject& near) {
        return near.distance < near_enough && !near.values.when.empty();
    };
    const bool timers_first = fault.input == solver::InputKind::timer || std::ranges::any_of(objects, is_switched);
    if (timers_first) {
        add_timers(site, objects, all);
    }
    for (const auto& [foot, towards] : {std::pair{fault.to, fault.from}, {fault.from, fault.to}}) {
        if (std::optional<Adjustment> extension = ledge_extension(site, foot, towards)) {
            extension->landing_moves = {};
            all.push_back(std::move(*extension));
        }
    }
    for (auto near = objects.begin(); near != objects.end() && near->distance < near_enough && all.size() < most_near;
         ++near) {
        add_changes_of(site, *near, objects, all);
    }
    add_new_ground(site, all);
    if (!timers_first) {
        add_timers(site, objects, all);
    }
    std::erase_if(all, [](const Adjustment& each) { return each.most < each.least; });
    return all;
}

} // namespace coyote::repair
