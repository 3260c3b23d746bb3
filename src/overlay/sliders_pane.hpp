#pragma once

#include "overlay/tunable_row.hpp"
#include "session/session.hpp"

namespace coyote {

/// A row for every tunable, under the headings of the table's sections. The first sections start open.
class SlidersPane {
public:
    SlidersPane();

    void draw(Session& session);

private:
    struct Group {
        Section section;
        std::vector<TunableRow> rows;
    };

    static bool draw_heading(const Group& group, const Tuning& tuning, bool starts_open);

    std::vector<Group> groups_;
};

} // namespace coyote
