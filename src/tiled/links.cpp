#include "tiled/links.hpp"

#include "base/text.hpp"
#include "level/wiring.hpp"

#include <fmt/format.h>

namespace coyote {
namespace {

/// Tiled shows a reference that is not set as object 0.
bool is_set(const tiled::Property* property) {
    return property != nullptr && !trimmed(property->value).empty() &&
           (property->type != PropertyType::object || tiled::parse_object_id(property->value) != tiled::no_object);
}

bool is_reference(const tiled::Property* property) {
    return property != nullptr && property->type == PropertyType::object;
}

void join_counterweights(std::uint32_t one, std::uint32_t other, const tiled::Object& object, Level& level) {
    for (const auto& [from, to] : {std::pair{one, other}, std::pair{other, one}}) {
        if (one == other || level.props[from].partner.value_or(to) != to) {
            throw tiled::Mistake(object, "its partner must be another counterweight, which has no other partner");
        }
        level.props[from].partner = to;
    }
}

/// Ladders that are stacked, as painted ones are, have a top only where they end.
void join_ladders(Level& level) {
    std::multimap<std::int64_t, Bounds> by_foot;
    for (const Entity& entity : level.entities) {
        if (entity.kind == ObjectKind::ladder) {
            const Bounds box = bounds_of(entity.outline);
            by_foot.emplace(in_thousandths(box.min.y), box);
        }
    }
    for (Entity& entity : level.entities) {
        if (entity.kind == ObjectKind::ladder) {
            const Bounds box = bounds_of(entity.outline);
            const auto [first, last] = by_foot.equal_range(in_thousandths(box.max.y));
            entity.continues_above = std::any_of(first, last, [&](const auto& above) {
                return above.second.min.x < box.centre().x && box.centre().x < above.second.max.x;
            });
        }
    }
}

} // namespace

Links::Links(const tiled::Map& map) {
    for (const tiled::Layer& layer : map.layers) {
        for (const tiled::Object& object : layer.objects) {
            objects_.try_emplace(object.id, &object);
            const auto id_in = [&](const PropertySpec& spec) {
                const tiled::Property* given = tiled::find_property(object.properties, spec.name);
                return is_reference(given) && is_set(given) ? tiled::parse_object_id(given->value) : std::nullopt;
            };
            if (const std::optional<tiled::ObjectId> listener = id_in(property::sends)) {
                senders_to_.emplace(*listener, &object);
            }
            if (const std::optional<tiled::ObjectId> sender = id_in(property::when)) {
                listened_to_.insert(*sender);
            }
        }
    }
}

const tiled::Object* Links::referred_to(const tiled::Object& object, const PropertySpec& spec) const {
    const tiled::Property* given = tiled::find_property(object.properties, spec.name);
    if (!is_reference(given) || !is_set(given)) {
        return nullptr;
    }
    const auto found = objects_.find(tiled::parse_object_id(given->value).value_or(tiled::no_object));
    if (found == objects_.end()) {
        throw tiled::Mistake(
            object, fmt::format("property '{}' is object {}, which is not in the map", spec.name, given->value));
    }
    return found->second;
}

/// The first that it names. If it names none, one is made up from the id of the object that it sends to, or its own.
std::string Links::signal_of(const tiled::Object& sender) {
    const tiled::Property* given = tiled::find_property(sender.properties, property::sends.name);
    if (is_reference(given) && is_set(given)) {
        return fmt::format("to object {}", trimmed(given->value));
    }
    const std::vector<SignalTerm> named = parse_terms(given == nullptr || is_reference(given) ? "" : given->value);
    return named.empty() ? fmt::format("from object {}", sender.id) : named.front().name;
}

void Links::name_signals(const tiled::Object& object, ObjectProperties& properties) const {
    const auto is_typed = [&](const PropertySpec& spec) {
        return !is_reference(tiled::find_property(object.properties, spec.name));
    };
    if (!is_typed(property::when)) {
        const tiled::Object* sender = referred_to(object, property::when);
        properties.when = sender == nullptr ? "" : signal_of(*sender);
    }
    if (!is_typed(property::sends) || properties.sends.empty()) {
        const bool sends = referred_to(object, property::sends) != nullptr || listened_to_.contains(object.id);
        properties.sends = sends ? signal_of(object) : "";
    }
    if (const auto sender = senders_to_.find(object.id); sender != senders_to_.end()) {
        properties.when += (properties.when.empty() ? "" : ", ") + signal_of(*sender->second);
    }
}

void Links::note(const tiled::Object& object, ObjectKind kind, const ObjectProperties& properties, const Counts& before,
                 const Level& level) {
    const KindSpec& spec = spec_of(kind);
    const auto note_sent = [&](const PropertySpec& list, std::string_view signals) {
        for (const SignalTerm& term : parse_terms(signals)) {
            if (!term.on) {
                throw tiled::Mistake(object,
                                     fmt::format("property '{}' cannot have a 'not'; put that in a 'when'", list.name));
            }
            sent_.insert(term.name);
        }
    };
    note_sent(property::sends, properties.sends);
    note_sent(property::phase_sends, properties.phase_sends);
    if (!properties.when.empty() && !spec.takes(property::when)) {
        throw tiled::Mistake(object, "another object's 'sends' refers to it, but its class has no 'when'");
    }
    Placed placed{{object.id, object.name, object.class_name, object.shape, object.position},
                  kind,
                  before,
                  Counts{level},
                  properties.when};
    placed.object.source = object.source;
    for (const PropertySpec& link : {property::rides, property::to, property::partner}) {
        if (const tiled::Property* given = tiled::find_property(object.properties, link.name);
            spec.takes(link) && is_set(given)) {
            placed.object.properties.push_back(*given);
        }
    }
    if (!placed.when.empty() || !placed.object.properties.empty() || carrier_kinds.has(kind) ||
        kind == ObjectKind::passage || kind == ObjectKind::door) {
        by_name_.emplace(folded(object.name), placed_.size());
        by_id_.try_emplace(object.id, placed_.size());
        placed_.push_back(std::move(placed));
    }
}

const Links::Placed& Links::target_of(const Placed& from, const PropertySpec& spec, EnumSet<ObjectKind> kinds,
                                      std::string_view what) const {
    const auto fits = [&](const Placed& placed) {
        return kinds.has(placed.kind) && placed.before.entities + placed.before.platforms + placed.before.props <
                                             placed.after.entities + placed.after.platforms + placed.after.props;
    };
    if (const tiled::Object* object = referred_to(from.object, spec)) {
        const auto found = by_id_.find(object->id);
        if (found == by_id_.end() || !fits(placed_[found->second])) {
            throw tiled::Mistake(from.object, fmt::format("property '{}' must be a {}, not {}", spec.name, what,
                                                          tiled::describe(*object)));
        }
        return placed_[found->second];
    }
    const std::string name = folded(tiled::find_property(from.object.properties, spec.name)->value);
    const Placed* target = nullptr;
    for (auto [each, last] = by_name_.equal_range(name); each != last; ++each) {
        if (fits(placed_[each->second]) && std::exchange(target, &placed_[each->second]) != nullptr) {
            throw tiled::Mistake(from.object, fmt::format("property '{}': more than one {} is named {}; rename one",
                                                          spec.name, what, in_quotes(name)));
        }
    }
    if (target == nullptr) {
        std::vector<std::string_view> names;
        for (const auto& [known, index] : by_name_) {
            if (!known.empty() && fits(placed_[index])) {
                names.emplace_back(known);
            }
        }
        std::ranges::sort(names);
        throw tiled::Mistake(from.object, fmt::format("property '{}': no {} is named {}{}", spec.name, what,
                                                      in_quotes(name), did_you_mean(name, names)));
    }
    return *target;
}

void Links::join(const Placed& placed, Level& level) const {
    const auto has = [&](const PropertySpec& spec) {
        return tiled::find_property(placed.object.properties, spec.name) != nullptr;
    };
    const auto entities =
        std::span{level.entities}.subspan(placed.before.entities, placed.after.entities - placed.before.entities);
    for (Entity& entity : entities) {
        if (has(property::rides)) {
            if (entity.carrier) {
                throw tiled::Mistake(placed.object,
                                     "it cannot both ride something and have a route or a spin of its own");
            }
            const Placed& carrier = target_of(placed, property::rides, carrier_kinds, "platform or prop");
            entity.carrier = carrier.kind == ObjectKind::platform
                                 ? Carrier{CarrierKind::platform, static_cast<std::uint32_t>(carrier.before.platforms)}
                                 : Carrier{CarrierKind::prop, static_cast<std::uint32_t>(carrier.before.props)};
        }
        if (has(property::to)) {
            entity.destination = static_cast<EntityId>(
                target_of(placed, property::to, {ObjectKind::passage}, "passage").before.entities);
            if (entity.destination == placed.before.entities) {
                throw tiled::Mistake(placed.object, "property 'to' must be another passage, not itself");
            }
        }
    }
    if (has(property::partner)) {
        const Placed& other = target_of(placed, property::partner, {ObjectKind::counterweight}, "counterweight");
        join_counterweights(static_cast<std::uint32_t>(placed.before.props),
                            static_cast<std::uint32_t>(other.before.props), placed.object, level);
    }
}

void Links::check_signals(const Placed& placed, std::span<const std::string_view> sent) const {
    for (const SignalTerm& term : parse_terms(placed.when)) {
        if (!sent_.contains(term.name)) {
            throw tiled::Mistake(placed.object, fmt::format("property 'when': nothing sends {}{}", in_quotes(term.name),
                                                            did_you_mean(term.name, sent)));
        }
    }
}

void Links::resolve(Level& level, Findings& findings) const {
    const std::vector<std::string_view> sent{sent_.begin(), sent_.end()};
    constexpr std::size_t most_errors = 100; // Each searches all names for a likely one.
    std::size_t errors = 0;
    const auto noting_errors = [&](const auto& work) {
        for (auto placed = placed_.begin(); placed != placed_.end() && errors < most_errors; ++placed) {
            try {
                work(*placed);
            } catch (const tiled::Mistake& mistake) {
                findings.errors.add(mistake);
                ++errors;
            }
        }
    };
    noting_errors([&](const Placed& placed) { join(placed, level); });
    noting_errors([&](const Placed& placed) { check_signals(placed, sent); });
    noting_errors([&](const Placed& placed) {
        if (placed.kind == ObjectKind::counterweight && placed.object.properties.empty() &&
            !level.props[placed.before.props].partner) {
            throw tiled::Mistake(placed.object, "a counterweight needs a 'partner': the name of another");
        }
    });
    for (const Placed& placed : placed_) {
        if (placed.kind == ObjectKind::door && parse_terms(placed.when).empty()) {
            findings.warnings.add(
                {placed.object, "it never opens; give it a 'when' with the signal that should open it"});
        }
    }
    join_ladders(level);
}

} // namespace coyote
