#pragma once

#include <atomic>
#include <future>
#include <vector>

namespace coyote::solver {

/// `work(index)` for each index below `count`, shared among threads. The results are in the order of the indices, so
/// nothing that is made of them depends on how many threads there were.
template <typename Work>
auto in_parallel(std::size_t count, unsigned threads, const Work& work) {
    std::vector<decltype(work(count))> results(count);
    std::atomic<std::size_t> next = 0;
    const auto take_turns = [&] {
        for (std::size_t index = next++; index < count; index = next++) {
            results[index] = work(index);
        }
    };
    constexpr std::size_t worth_a_thread = 3;
    std::vector<std::future<void>> others;
    while (others.size() + 1 < std::min<std::size_t>(threads, count / worth_a_thread)) {
        // With no memory for a thread it is deferred, and then finds nothing left to do.
        others.push_back(std::async(std::launch::async | std::launch::deferred, take_turns));
    }
    take_turns();
    for (std::future<void>& other : others) {
        other.get();
    }
    return results;
}

} // namespace coyote::solver
