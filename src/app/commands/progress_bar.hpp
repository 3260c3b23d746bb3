#pragma once

#include <chrono>
#include <string>

namespace coyote {

/// One line on standard error that is redrawn in place. It shows nothing unless that is a terminal.
class ProgressBar {
public:
    explicit ProgressBar(std::string title);
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar();

    void show(std::string_view doing, double share);
    double seconds() const;

private:
    std::string title_;
    bool on_a_terminal_;
    std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
    double shown_at_ = 0;
};

} // namespace coyote
