#include "view/draw/studio.hpp"

#include <future>
#include <utility>

namespace coyote {

struct Studio::Job {
    std::mutex in_hand;
    std::packaged_task<Image()> paint; ///< Empty once it is done or cancelled.
    std::shared_future<Image> picture;

    /// Whichever thread comes first does the work, and the other waits for it.
    void finish() {
        const std::scoped_lock lock{in_hand};
        if (paint.valid()) {
            std::exchange(paint, {})();
        }
    }
};

Studio::Order::~Order() {
    const std::scoped_lock lock{job_->in_hand};
    job_->paint = {};
}

bool Studio::Order::ready() const {
    return job_->picture.wait_for(std::chrono::seconds{0}) == std::future_status::ready;
}

Image Studio::Order::collect() {
    job_->finish();
    return job_->picture.get();
}

std::unique_ptr<Studio::Order> Studio::order(std::function<Image()> paint) {
    const auto job = std::make_shared<Job>();
    job->paint = std::packaged_task<Image()>{std::move(paint)};
    job->picture = job->paint.get_future();
    if (!painter_.joinable()) {
        painter_ = std::jthread{[this](const std::stop_token& stop) { work(stop); }};
    }
    const std::scoped_lock lock{mutex_};
    queue_.push_back(job);
    asked_.notify_one();
    return std::make_unique<Order>(job);
}

void Studio::work(const std::stop_token& stop) {
    std::unique_lock lock{mutex_};
    while (asked_.wait(lock, stop, [this] { return !queue_.empty(); })) {
        const std::shared_ptr<Job> job = std::move(queue_.front());
        queue_.pop_front();
        lock.unlock();
        job->finish();
        lock.lock();
    }
}

} // namespace coyote
