#include "level/wiring.hpp"

#include "base/text.hpp"

#include <unordered_map>

namespace coyote {

std::vector<SignalTerm> parse_terms(std::string_view text) {
    constexpr std::string_view negation = "not ";
    std::vector<SignalTerm> terms;
    for (const std::string_view line : split(text, '\n')) {
        for (const std::string_view part : split(line, ',')) {
            const std::string words = folded(part);
            const bool negated = words.starts_with(negation);
            if (!words.empty()) {
                terms.push_back({negated ? folded(words.substr(negation.size())) : words, !negated});
            }
        }
    }
    return terms;
}

WiringTable::WiringTable(const Level& level) {
    const auto any_wired = [](const auto& things) {
        return std::ranges::any_of(things, [](const auto& thing) {
            return !thing.properties->when.empty() || !thing.properties->sends.empty() ||
                   !thing.properties->phase_sends.empty();
        });
    };
    if (!any_wired(level.entities) && !any_wired(level.platforms) && !any_wired(level.enemies)) {
        return;
    }
    std::unordered_map<std::string, SignalId> ids;
    const auto id_of = [&](const std::string& name) {
        const auto [entry, is_new] = ids.try_emplace(name, names_.size());
        if (is_new) {
            names_.push_back(name);
            listeners_.emplace_back();
        }
        return entry->second;
    };
    const auto wiring_of = [&](const auto& thing) {
        Wiring wiring;
        for (const SignalTerm& term : parse_terms(thing.properties->sends)) {
            wiring.sends.push_back(id_of(term.name));
        }
        for (const SignalTerm& term : parse_terms(thing.properties->phase_sends)) {
            wiring.phase_sends.push_back(id_of(term.name));
        }
        for (const SignalTerm& term : parse_terms(thing.properties->when)) {
            wiring.when.push_back({id_of(term.name), term.on});
        }
        return wiring;
    };
    for (EntityId id = 0; id < level.entities.size(); ++id) {
        for (const Wiring::Term& term : entities_.emplace_back(wiring_of(level.entities[id])).when) {
            listeners_[term.signal].push_back(id);
        }
    }
    for (std::uint32_t index = 0; index < level.platforms.size(); ++index) {
        if (!platforms_.emplace_back(wiring_of(level.platforms[index])).when.empty()) {
            gated_platforms_.push_back(index);
        }
    }
    for (std::uint32_t index = 0; index < level.enemies.size(); ++index) {
        if (const Wiring& wiring = enemies_.emplace_back(wiring_of(level.enemies[index]));
            !wiring.when.empty() || !wiring.sends.empty() || !wiring.phase_sends.empty()) {
            wired_enemies_.push_back(index);
        }
    }
}

} // namespace coyote
