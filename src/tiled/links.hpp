#pragma once

#include "base/enum_set.hpp"
#include "level/level.hpp"
#include "tiled/findings.hpp"

#include <map>
#include <set>
#include <unordered_map>

namespace coyote {

/// What a thing can ride.
constexpr EnumSet<ObjectKind> carrier_kinds{ObjectKind::platform, ObjectKind::crate, ObjectKind::seesaw,
                                            ObjectKind::counterweight};

/// What objects say of each other: signals, what they ride, their partners and where they lead. Each may be typed as a
/// name or set as a reference to an object.
class Links {
public:
    /// The map must outlive it.
    explicit Links(const tiled::Map& map);

    /// Spells out an object's references to others as the names of signals.
    void name_signals(const tiled::Object& object, ObjectProperties& properties) const;

    /// How many things of each sort a level has.
    struct Counts {
        explicit Counts(const Level& level)
            : entities(level.entities.size()), platforms(level.platforms.size()), props(level.props.size()) {}
        std::size_t entities;
        std::size_t platforms;
        std::size_t props;
    };

    /// Call after an object has been added to a level that had `before`.
    void note(const tiled::Object& object, ObjectKind kind, const ObjectProperties& properties, const Counts& before,
              const Level& level);

    /// Joins up the level, and notes each loose end as an error.
    void resolve(Level& level, Findings& findings) const;

private:
    struct Placed {
        tiled::Object object; ///< With only the properties that link.
        ObjectKind kind;
        Counts before;
        Counts after;
        std::string when;
    };

    const tiled::Object* referred_to(const tiled::Object& object, const PropertySpec& spec) const;
    static std::string signal_of(const tiled::Object& sender);
    const Placed& target_of(const Placed& from, const PropertySpec& spec, EnumSet<ObjectKind> kinds,
                            std::string_view what) const;
    void join(const Placed& placed, Level& level) const;
    void check_signals(const Placed& placed, std::span<const std::string_view> sent) const;

    std::map<tiled::ObjectId, const tiled::Object*> objects_;
    std::multimap<tiled::ObjectId, const tiled::Object*> senders_to_; ///< By the object that their `sends` refers to.
    std::set<tiled::ObjectId> listened_to_;                           ///< Those that a `when` refers to.
    std::vector<Placed> placed_;                                      ///< Those that can be at either end of a link.
    std::unordered_multimap<std::string, std::size_t> by_name_;
    std::map<tiled::ObjectId, std::size_t> by_id_;
    std::set<std::string> sent_;
};

} // namespace coyote
