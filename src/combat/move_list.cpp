#include "combat/move_list.hpp"

#include "base/text.hpp"

namespace coyote {
namespace {

template <typename Named>
std::optional<std::uint16_t> index_named(const std::vector<Named>& all, std::string_view name) {
    const auto found = std::ranges::find(all, folded(name), &Named::name);
    return found == all.end() ? std::nullopt : std::optional{static_cast<std::uint16_t>(found - all.begin())};
}

} // namespace

TimeWindow CombatMove::active() const {
    TimeWindow all = hitboxes.empty() ? TimeWindow{} : hitboxes.front().when;
    for (const Hitbox& hitbox : hitboxes) {
        all = {std::min(all.start, hitbox.when.start), std::max(all.end, hitbox.when.end)};
    }
    return all;
}

std::optional<MoveId> MoveList::move_named(std::string_view name) const {
    return index_named(moves, name);
}

std::optional<KindId> MoveList::kind_named(std::string_view name) const {
    return index_named(kinds, name);
}

std::string_view MoveList::name_of(const ComboStep& step) const {
    const MoveId* move = std::get_if<MoveId>(&step);
    return move != nullptr ? std::string_view{moves[*move].name} : coyote::name_of(std::get<Escape>(step));
}

SkillSet MoveList::skill_named(std::string_view name) const {
    const auto found = std::ranges::find(skills, folded(name));
    return found == skills.end() ? 0 : SkillSet{1} << static_cast<unsigned>(found - skills.begin());
}

} // namespace coyote
