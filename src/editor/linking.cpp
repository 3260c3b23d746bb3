#include "editor/linking.hpp"

#include "base/text.hpp"
#include "level/wiring.hpp"
#include "tiled/format/classes.hpp"
#include "tiled/links.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace coyote::editor {
namespace {

using tiled::Object;

/// A signal with more pairs than this is drawn with one line for each object.
constexpr std::size_t most_pairs_drawn = 64;

template <typename Visit>
void for_each_object(const tiled::Map& map, const Visit& visit) {
    for (std::size_t layer = 0; layer < map.layers.size(); ++layer) {
        for (std::size_t index = 0; index < map.layers[layer].objects.size(); ++index) {
            const Object& object = map.layers[layer].objects[index];
            visit(ObjectRef{layer, index}, object, class_of(object, map.layers[layer], map));
        }
    }
}

/// With references spelt out as the game reads them. One that leads nowhere is the check's to report.
ObjectProperties signals_of(const Links& links, const Object& object, const KindSpec& kind) {
    ObjectProperties values;
    values.when = kind.takes(property::when) ? folded(PropertyValues{object.properties}.text(property::when)) : "";
    values.sends = kind.takes(property::sends) ? folded(PropertyValues{object.properties}.text(property::sends)) : "";
    try {
        links.name_signals(object, values);
    } catch (const InputError&) {
        return {};
    }
    return values;
}

bool can_be_named(const PropertySpec& spec, const Object& object, const KindSpec& kind) {
    if (spec.name == property::path.name) {
        return kind.form == Form::none && object.shape != tiled::Shape::point && object.shape != tiled::Shape::tile;
    }
    return spec.name == property::rides.name ? carrier_kinds.has(kind.id) : kind.takes(spec);
}

bool is_by_id(const tiled::Property& given, const PropertySpec& spec) {
    return given.type == PropertyType::object || spec.type == PropertyType::object;
}

bool names(const Object& from, const PropertySpec& spec, const Object& to) {
    const tiled::Property* given = find_property(from.properties, spec.name);
    return given != nullptr &&
           (is_by_id(*given, spec) ? to.id != tiled::no_object && tiled::parse_object_id(given->value) == to.id
                                   : !to.name.empty() && folded(given->value) == folded(to.name));
}

void add_named_lines(const tiled::Map& map, std::vector<LinkLine>& lines) {
    std::multimap<std::string, ObjectRef> by_key; // A name, or "#" and an id.
    for_each_object(map, [&](ObjectRef ref, const Object& object, const KindSpec& /*kind*/) {
        by_key.emplace(fmt::format("#{}", object.id), ref);
        by_key.emplace(folded(object.name), ref);
    });
    by_key.erase("");
    by_key.erase("#0");
    for_each_object(map, [&](ObjectRef ref, const Object& object, const KindSpec& kind) {
        for (const PropertySpec& spec : naming_properties) {
            const tiled::Property* given = kind.takes(spec) ? find_property(object.properties, spec.name) : nullptr;
            const std::string key = given == nullptr ? "" : (is_by_id(*given, spec) ? "#" : "") + folded(given->value);
            const auto [first, last] = by_key.equal_range(key);
            const auto found = std::find_if(first, last, [&](const auto& entry) {
                const Object& other = object_at(map, entry.second);
                return can_be_named(spec, other, class_of(other, map.layers[entry.second.layer], map));
            });
            if (found != last) {
                lines.push_back({ref, found->second, std::string{spec.name}});
            }
        }
    });
}

std::string text_of(std::span<const SignalTerm> terms) {
    std::string text;
    for (const SignalTerm& term : terms) {
        text += fmt::format("{}{}{}", text.empty() ? "" : ", ", term.on ? "" : "not ", term.name);
    }
    return text;
}

void set_terms(Object& object, const PropertySpec& spec, std::span<const SignalTerm> terms) {
    set_property(object.properties, spec.name, PropertyType::text, text_of(terms));
}

LinkChoice signal_choice(const tiled::Map& map, ObjectRef from, ObjectRef to) {
    const Links links{map};
    Object sender = object_at(map, from);
    Object listener = object_at(map, to);
    const KindSpec& sender_kind = class_of(sender, map.layers[from.layer], map);
    const KindSpec& listener_kind = class_of(listener, map.layers[to.layer], map);
    std::vector<SignalTerm> sent = parse_terms(signals_of(links, sender, sender_kind).sends);
    std::vector<SignalTerm> terms = parse_terms(signals_of(links, listener, listener_kind).when);
    if (sent.empty()) {
        std::set<std::string> taken = signals_in(map);
        sent.push_back({unused_name(std::string{sender_kind.name}, taken)});
    }
    if (!sent[0].name.starts_with("to object ")) { // That one is a reference, which must stay.
        set_terms(sender, property::sends, sent);
    }
    const bool unlinks = std::erase_if(terms, [&](const SignalTerm& term) { return term.name == sent[0].name; }) > 0;
    if (!unlinks) {
        terms.push_back(sent[0]);
    }
    set_terms(listener, property::when, terms);
    return {
        fmt::format("The {} {} the {}", sender_kind.name, unlinks ? "no longer works" : "works", listener_kind.name),
        {.changed = {{from, sender}, {to, listener}}}};
}

/// A reference survives a change of name. Passages lead both ways unless one leads elsewhere already.
LinkChoice named_choice(const tiled::Map& map, ObjectRef from, const PropertySpec& spec, ObjectRef to) {
    Object one = object_at(map, from);
    Object other = object_at(map, to);
    const std::string subject = std::string{class_of(one, map.layers[from.layer], map).name};
    if (names(one, spec, other)) {
        erase_property(one.properties, spec.name);
        return {fmt::format("Clear the {}'s '{}'", subject, spec.name), {.changed = {{from, one}}}};
    }
    set_property(one.properties, spec.name, PropertyType::object, std::to_string(other.id));
    if (spec.name == property::to.name && PropertyValues{other.properties}.text(spec).empty()) {
        set_property(other.properties, spec.name, PropertyType::object, std::to_string(one.id));
    }
    const std::string_view target = class_of(other, map.layers[to.layer], map).name;
    const std::map<std::string_view, std::string_view> verbs{
        {property::partner.name, "is tied to"}, {property::to.name, "leads to"}, {property::rides.name, "rides"}};
    return {verbs.contains(spec.name) ? fmt::format("The {} {} the {}", subject, verbs.at(spec.name), target)
                                      : fmt::format("The {} follows this route", subject),
            {.changed = {{from, one}, {to, other}}}};
}

/// Signals that the copies both send and wait for get new names.
void rename_inner_signals(std::span<tiled::NewObject> copies, const tiled::Map& map) {
    const auto terms_of = [](const Object& object, const PropertySpec& spec) {
        const tiled::Property* given = find_property(object.properties, spec.name);
        return parse_terms(given == nullptr || given->type == PropertyType::object ? "" : folded(given->value));
    };
    std::set<std::string> awaited;
    for (const tiled::NewObject& copy : copies) {
        std::ranges::transform(terms_of(copy.object, property::when), std::inserter(awaited, awaited.end()),
                               &SignalTerm::name);
    }
    std::set<std::string> taken = signals_in(map);
    std::map<std::string, std::string> renamed;
    for (const PropertySpec& spec : {property::sends, property::when}) {
        for (tiled::NewObject& copy : copies) {
            std::vector<SignalTerm> terms = terms_of(copy.object, spec);
            const std::string before = text_of(terms);
            for (SignalTerm& term : terms) {
                if (spec.name == property::sends.name && awaited.contains(term.name) && !renamed.contains(term.name)) {
                    renamed[term.name] = unused_name(term.name, taken);
                }
                term.name = renamed.contains(term.name) ? renamed[term.name] : term.name;
            }
            if (text_of(terms) != before) {
                set_terms(copy.object, spec, terms);
            }
        }
    }
}

/// A name by which something is linked must stay one object's.
void rename_linked_objects(std::span<tiled::NewObject> copies, const tiled::Map& map) {
    std::set<std::string> taken;
    std::set<std::string> linked;
    const auto note_links = [&](const Object& object) {
        for (const PropertySpec& spec : naming_properties) {
            linked.insert(folded(PropertyValues{object.properties}.text(spec)));
        }
    };
    for_each_object(map, [&](ObjectRef /*ref*/, const Object& object, const KindSpec& /*kind*/) {
        taken.insert(folded(object.name));
        note_links(object);
    });
    std::ranges::for_each(copies, note_links, &tiled::NewObject::object);
    std::map<std::string, std::string> renamed;
    for (tiled::NewObject& copy : copies) {
        if (const std::string name = folded(copy.object.name);
            !name.empty() && linked.contains(name) && taken.contains(name)) {
            copy.object.name = renamed[name] = unused_name(name, taken);
        }
    }
    for (tiled::NewObject& copy : copies) {
        for (const PropertySpec& spec : naming_properties) {
            if (const auto found = renamed.find(folded(PropertyValues{copy.object.properties}.text(spec)));
                found != renamed.end()) {
                set_property(copy.object.properties, spec.name, PropertyType::text, found->second);
            }
        }
    }
}

} // namespace

std::vector<LinkLine> link_lines_of(const tiled::Map& map) {
    struct Ends {
        std::vector<ObjectRef> senders;
        std::vector<std::pair<ObjectRef, SignalTerm>> listeners;
    };
    const Links links{map};
    std::map<std::string, Ends> signals;
    for_each_object(map, [&](ObjectRef ref, const Object& object, const KindSpec& kind) {
        const ObjectProperties values = signals_of(links, object, kind);
        for (const SignalTerm& term : parse_terms(values.sends)) {
            signals[term.name].senders.push_back(ref);
        }
        for (const SignalTerm& term : parse_terms(values.when)) {
            signals[term.name].listeners.emplace_back(ref, term);
        }
    });
    std::vector<LinkLine> lines;
    for (const auto& [name, ends] : signals) {
        const bool all_pairs = ends.senders.size() * ends.listeners.size() <= most_pairs_drawn;
        for (const ObjectRef sender : ends.senders) {
            const std::size_t count = all_pairs || sender == ends.senders.front() ? ends.listeners.size() : 1;
            for (const auto& [listener, term] : std::span{ends.listeners}.first(count)) {
                lines.push_back({sender, listener, text_of({&term, 1}), true});
            }
        }
    }
    add_named_lines(map, lines);
    return lines;
}

bool is_a_link(const PropertySpec& spec) {
    return spec.name == property::sends.name || spec.name == property::when.name ||
           std::ranges::count(naming_properties, spec.name, &PropertySpec::name) > 0;
}

bool can_link(const KindSpec& kind) {
    return std::ranges::any_of(kind.properties, is_a_link);
}

std::vector<LinkChoice> link_choices(const tiled::Map& map, ObjectRef from, ObjectRef to) {
    std::vector<LinkChoice> choices;
    const auto kind_of = [&](ObjectRef ref) -> const KindSpec& {
        return class_of(object_at(map, ref), map.layers[ref.layer], map);
    };
    for (const auto& [one, other] : {std::pair{from, to}, {to, from}}) {
        if (one == other || !choices.empty()) {
            break; // The other way round is only for a drag that could mean nothing else.
        }
        if (kind_of(one).takes(property::sends) && kind_of(other).takes(property::when)) {
            choices.push_back(signal_choice(map, one, other));
        }
        for (const PropertySpec& spec : naming_properties) {
            if (kind_of(one).takes(spec) && object_at(map, other).id != tiled::no_object &&
                can_be_named(spec, object_at(map, other), kind_of(other))) {
                choices.push_back(named_choice(map, one, spec, other));
            }
        }
    }
    return choices;
}

std::set<std::string> signals_in(const tiled::Map& map) {
    std::set<std::string> signals;
    for_each_object(map, [&](ObjectRef /*ref*/, const Object& object, const KindSpec& /*kind*/) {
        if (const tiled::Property* given = find_property(object.properties, property::sends.name);
            given != nullptr && given->type != PropertyType::object) {
            std::ranges::transform(parse_terms(folded(given->value)), std::inserter(signals, signals.end()),
                                   &SignalTerm::name);
        }
    });
    return signals;
}

std::string unused_name(std::string stem, std::set<std::string>& taken) {
    std::string name = stem;
    if (const std::size_t end = stem.find_last_not_of("0123456789"); end != std::string::npos && stem[end] == ' ') {
        stem.resize(end);
    }
    for (int number = 2; !taken.insert(name).second; ++number) {
        name = fmt::format("{} {}", stem, number);
    }
    return name;
}

void relink_copies(std::span<tiled::NewObject> copies, std::span<const tiled::ObjectId> old_ids,
                   const tiled::Map& map) {
    std::map<tiled::ObjectId, tiled::ObjectId> new_ids;
    for (std::size_t index = 0; index < copies.size(); ++index) {
        new_ids[old_ids[index]] = copies[index].object.id;
    }
    new_ids.erase(tiled::no_object);
    for (tiled::NewObject& copy : copies) {
        for (tiled::Property& given : copy.object.properties) {
            if (given.type == PropertyType::object || folded(given.name) == property::path.name) {
                const auto found = new_ids.find(tiled::parse_object_id(given.value).value_or(tiled::no_object));
                const std::string outside = copy.copy_of ? given.value : "0"; // Another file's ids mean nothing here.
                given.value = found == new_ids.end() ? outside : std::to_string(found->second);
            }
        }
    }
    rename_inner_signals(copies, map);
    rename_linked_objects(copies, map);
}

} // namespace coyote::editor
