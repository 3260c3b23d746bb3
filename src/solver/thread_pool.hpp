#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <future>
#include <vector>

namespace coyote::solver {

/// Threads that stay between batches of work, for batches that take little longer than starting a thread does. They
/// are started by the first batch that needs them, and have its caller's priority.
class ThreadPool {
public:
    /// With the caller's.
    explicit ThreadPool(unsigned threads) : most_(threads) {}
    ThreadPool(const ThreadPool&) = delete;
    ThreadPool& operator=(const ThreadPool&) = delete;
    ~ThreadPool();

    /// `work(index)` for each index below `count`. With more than one thread, it takes one batch at a time.
    void run(std::size_t count, const std::function<void(std::size_t)>& work);

    /// Likewise. The results are in the order of the indices, so nothing that is made of them depends on how many
    /// threads there were.
    template <typename Work>
    auto map(std::size_t count, const Work& work) {
        std::vector<decltype(work(count))> results(count);
        run(count, [&](std::size_t index) { results[index] = work(index); });
        return results;
    }

private:
    struct Batch;
    void help();
    void wait_until(const std::function<bool()>& done);
    void wake();

    unsigned most_;
    std::atomic<Batch*> batch_ = nullptr;
    std::atomic<unsigned> news_ = 0;    ///< Counts the batches, and the end.
    std::atomic<unsigned> looking_ = 0; ///< The threads that may have seen `batch_`.
    std::atomic<bool> is_over_ = false;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::vector<std::future<void>> helpers_; ///< Last, since their destructors wait for threads that use the rest.
};

/// A batch with threads of its own.
template <typename Work>
auto in_parallel(std::size_t count, unsigned threads, const Work& work) {
    return ThreadPool{threads}.map(count, work);
}

} // namespace coyote::solver
