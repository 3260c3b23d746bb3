#include "overlay/model/jump_log.hpp"

#include <numeric>

namespace coyote {

void JumpLog::observe(const Events& events) {
    for (const Event& event : events) {
        if (const auto* jump = std::get_if<Jumped>(&event)) {
            ++counts_[static_cast<std::size_t>(jump->kind)];
            add(*jump);
        } else if (const auto* miss = std::get_if<JumpMissed>(&event)) {
            ++misses_;
            add(*miss);
        }
    }
}

int JumpLog::jumps() const {
    return std::accumulate(counts_.begin(), counts_.end(), 0);
}

double JumpLog::share(JumpKind kind) const {
    const int all = jumps();
    return all == 0 ? 0 : static_cast<double>(counts_[static_cast<std::size_t>(kind)]) / all;
}

void JumpLog::add(const Entry& entry) {
    entries_.push_front(entry);
    if (entries_.size() > capacity) {
        entries_.pop_back();
    }
}

} // namespace coyote
