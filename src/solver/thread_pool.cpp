#include "solver/thread_pool.hpp"

#include <thread>

namespace coyote::solver {

struct ThreadPool::Batch {
    std::size_t count = 0;
    const std::function<void(std::size_t)>& work;
    std::atomic<std::size_t> next = 0;
    std::atomic_flag has_failed;
    std::exception_ptr failure;

    void take_turns() {
        try {
            for (std::size_t index = next++; index < count; index = next++) {
                work(index);
            }
        } catch (...) {
            next = count;
            if (!has_failed.test_and_set()) {
                failure = std::current_exception();
            }
        }
    }
};

/// Waking a thread can take longer than the gap between two batches, so it yields a while before it sleeps.
void ThreadPool::wait_until(const std::function<bool()>& done) {
    constexpr int yields = 1000;
    for (int turn = 0; turn < yields && !done(); ++turn) {
        std::this_thread::yield();
    }
    std::unique_lock lock{mutex_};
    changed_.wait(lock, done);
}

void ThreadPool::wake() {
    const std::scoped_lock lock{mutex_};
    changed_.notify_all();
}

ThreadPool::~ThreadPool() {
    is_over_ = true;
    ++news_;
    wake();
}

void ThreadPool::help() {
    for (unsigned seen = news_; !is_over_; seen = news_) {
        ++looking_;
        if (Batch* batch = batch_) {
            batch->take_turns();
        }
        --looking_;
        wake();
        wait_until([&] { return news_ != seen; });
    }
}

void ThreadPool::run(std::size_t count, const std::function<void(std::size_t)>& work) {
    constexpr std::size_t worth_a_thread = 3;
    while (helpers_.size() + 1 < std::min<std::size_t>(most_, count / worth_a_thread)) {
        // With no memory for a thread it is deferred, and never runs.
        helpers_.push_back(std::async(std::launch::async | std::launch::deferred, [this] { help(); }));
    }
    Batch batch{count, work};
    if (helpers_.empty() || count < 2) {
        batch.take_turns();
    } else {
        batch_ = &batch;
        ++news_;
        wake();
        batch.take_turns();
        batch_ = nullptr;
        wait_until([this] { return looking_ == 0; });
    }
    if (batch.failure) {
        std::rethrow_exception(batch.failure);
    }
}

} // namespace coyote::solver
