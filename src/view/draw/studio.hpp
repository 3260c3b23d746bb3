#pragma once

#include "view/draw/image.hpp"

#include <condition_variable>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <thread>

namespace coyote {

/// Paints pictures on a thread of its own, in the order asked, so that no frame has to.
class Studio {
    struct Job;

public:
    /// A picture on its way. Dropping the order cancels it, or waits for it if it has been begun.
    class Order {
    public:
        explicit Order(std::shared_ptr<Job> job) : job_(std::move(job)) {}
        Order(const Order&) = delete;
        Order& operator=(const Order&) = delete;
        ~Order();

        bool ready() const;

        /// Paints it here if the studio has not begun, and throws what the painter throws.
        Image collect();

    private:
        std::shared_ptr<Job> job_;
    };

    /// What `paint` refers to must outlive the order, and be safe to use from two threads.
    std::unique_ptr<Order> order(std::function<Image()> paint);

private:
    void work(const std::stop_token& stop);

    std::mutex mutex_;
    std::condition_variable_any asked_;
    std::deque<std::shared_ptr<Job>> queue_;
    std::jthread painter_; ///< Started by the first order. It is last, so that it ends first.
};

} // namespace coyote
