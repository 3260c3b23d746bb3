#include "scene/rumble.hpp"

#include "base/toml_entry.hpp"
#include "os/toml_file.hpp"

namespace coyote {
namespace {

constexpr double longest_rumble = 2;

Rumble rumble_of(const Struck& blow, const Rumbles& rumbles) {
    if (blow.result == HitResult::sway || (blow.target != player_actor && blow.attacker != player_actor)) {
        return {};
    }
    if (blow.result == HitResult::hit) {
        return blow.target == player_actor ? rumbles.hit_taken : rumbles.hit_dealt;
    }
    return blow.result == HitResult::guard ? rumbles.guard : rumbles.deflect;
}

Rumble rumble_of(const Event& event, const Rumbles& rumbles) {
    if (const auto* blow = std::get_if<Struck>(&event)) {
        return rumble_of(*blow, rumbles);
    }
    if (const auto* landing = std::get_if<Landed>(&event); landing != nullptr && landing->kind == LandKind::hard) {
        return rumbles.hard_landing;
    }
    if (std::holds_alternative<Dashed>(event)) {
        return rumbles.dash;
    }
    if (is_event(event, EntityEventType::lasso)) {
        return rumbles.lasso;
    }
    return std::holds_alternative<Died>(event) ? rumbles.death : Rumble{};
}

} // namespace

Rumbles load_rumbles(const std::filesystem::path& file) {
    const toml::table table = parse_toml(file);
    const TomlEntry root{table, file.string()};
    root.allow_only({"hard_landing", "dash", "hit_dealt", "hit_taken", "guard", "deflect", "death", "lasso"});
    const auto read = [&](std::string_view name) -> Rumble {
        if (!root.has(name)) {
            return {};
        }
        const TomlEntry entry = root[name];
        entry.allow_only({"low", "high", "seconds"});
        return {entry["low"].number(0, 1), entry["high"].number(0, 1), entry["seconds"].number(0, longest_rumble)};
    };
    return {read("hard_landing"), read("dash"),    read("hit_dealt"), read("hit_taken"),
            read("guard"),        read("deflect"), read("death"),     read("lasso")};
}

Rumble rumble_for(const Events& events, const Rumbles& rumbles) {
    Rumble strongest;
    for (const Event& event : events) {
        const Rumble rumble = rumble_of(event, rumbles);
        strongest = rumble.strength() > strongest.strength() ? rumble : strongest;
    }
    return strongest;
}

} // namespace coyote
