#include "base/worker.hpp"

#include <utility>

#ifdef __linux__
#include <pthread.h>
#include <sched.h>
#endif

namespace coyote {

struct Worker::Job {
    std::mutex in_hand;
    std::packaged_task<void()> task; ///< Empty once it is done or cancelled.
};

/// Whichever thread comes first does the work, and the other waits for it.
void Worker::finish(Job& job) {
    const std::scoped_lock lock{job.in_hand};
    if (job.task.valid()) {
        std::exchange(job.task, {})();
    }
}

void Worker::cancel(Job& job) {
    const std::scoped_lock lock{job.in_hand};
    job.task = {};
}

std::shared_ptr<Worker::Job> Worker::queue(std::packaged_task<void()> task, Need need) {
    auto job = std::make_shared<Job>();
    job->task = std::move(task);
    if (!thread_.joinable()) {
        thread_ = std::jthread{[this](const std::stop_token& stop) { work(stop); }};
    }
    keep_off_this_core();
    const std::scoped_lock lock{mutex_};
    queue_.insert(need == Need::now ? queue_.begin() : queue_.end(), job);
    asked_.notify_one();
    return job;
}

/// Linux likes to wake a thread on its waker's core, where the work would stall the very frame that it is to spare.
void Worker::keep_off_this_core() {
#ifdef __linux__
    const int core = sched_getcpu();
    cpu_set_t cores;
    if (core != std::exchange(core_avoided_, core) && sched_getaffinity(0, sizeof cores, &cores) == 0) {
        CPU_CLR(core, &cores);
        pthread_setaffinity_np(thread_.native_handle(), sizeof cores, &cores); // Refused if there is no other core.
    }
#endif
}

void Worker::work(const std::stop_token& stop) {
    std::unique_lock lock{mutex_};
    while (asked_.wait(lock, stop, [this] { return !queue_.empty(); })) {
        const std::shared_ptr<Job> job = std::move(queue_.front());
        queue_.pop_front();
        lock.unlock();
        finish(*job);
        lock.lock();
    }
}

} // namespace coyote
