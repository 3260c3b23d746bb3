#pragma once

#include "os/system.hpp"
#include "workbench/model/folder_levels.hpp"
#include "workbench/model/level_test.hpp"

#include <future>
#include <list>

namespace coyote {

/// Keeps the tests of the open level, and of those beside it, up to date. Other threads do the work, on copies, and
/// free what is left over. No call waits for them, but for the destructor, which first tells them to stop.
class LevelWatch {
public:
    struct Question {
        std::shared_ptr<const World> world;
        Tuning tuning;
        Tuning before;
        std::optional<playtest::Skill> skill; ///< Without one, no simulated players are sent.
        bool heat_map = false;                ///< The open level's players come before the other levels' verdicts.
        bool folder = false;                  ///< Test the other levels too, and all under the earlier tuning.
        bool first_look = false;              ///< Say soon that the open level has no plain way, before making sure.
        double least_window_seconds = 0;      ///< As the search takes it.
        double rest_seconds = 0.1;            ///< A drag starts no work until it has rested this long.
    };

    enum class Priority : std::uint8_t { idle, normal };

    explicit LevelWatch(Priority priority = Priority::idle, unsigned threads = core_count())
        : priority_(priority), threads_(threads) {}
    ~LevelWatch() { rest(); }
    LevelWatch(const LevelWatch&) = delete;
    LevelWatch& operator=(const LevelWatch&) = delete;

    /// Call in each frame in which verdicts are wanted. The camera's values make no new question.
    void update(Question question, double frame_seconds);

    /// Call in the other frames. Work that it stops is begun again by the next `update`.
    void rest();

    /// The open level first. Empty before the first `update`, and they last until the next.
    const std::vector<LevelTest>& tests() const { return tests_; }

    /// Whether more is to come for any level.
    bool busy() const;

    /// Whether the folder is wanted, and has been read.
    bool has_folder() const { return question_.folder && listed_folder_ == tests_.front().file.parent_path(); }

    /// Roughly how far the open level's present task is, while more is to come for it.
    std::optional<double> progress() const;

private:
    struct Job {
        std::filesystem::path file;
        std::atomic<bool> cancelled = false;
        std::atomic<double> share = 0;
        std::promise<LevelTest> route_found;
        std::future<LevelTest> with_route = route_found.get_future();
        std::future<LevelTest> done; ///< Last, since its destructor waits for a thread that uses the rest.
    };

    template <typename Work>
    auto in_background(Work work) const;

    void ask(Question question);
    void renew_tests();
    void read_folder(double frame_seconds);
    void collect(Job& job);
    void start_next();
    void start(const LevelTest& test, TestTask task);

    Priority priority_;
    unsigned threads_;
    Question question_;
    double rested_seconds_ = 0;
    std::vector<LevelTest> tests_;
    std::vector<LevelTest> discarded_;
    std::vector<FolderLevel> folder_;
    std::filesystem::path listed_folder_;
    std::filesystem::path listing_folder_;
    double seconds_to_listing_ = 0;

    std::future<std::vector<FolderLevel>> listing_;
    std::future<void> freeing_;
    std::list<Job> jobs_;
};

} // namespace coyote
