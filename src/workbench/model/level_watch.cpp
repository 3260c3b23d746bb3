#include "workbench/model/level_watch.hpp"

#include "workbench/model/gameplay_tuning.hpp"
#include "workbench/model/test_order.hpp"

#include <utility>

namespace coyote {
namespace {

/// Each has all the threads. A second fills the stretches in which the first needs only one, and more would only take
/// memory.
constexpr std::size_t jobs_at_once = 2;

/// Of the levels beside the open one. The rest are searched in full each time.
constexpr std::ptrdiff_t most_graphs_kept = 32;

constexpr double seconds_between_listings = 1;

template <typename Result>
bool is_ready(const std::future<Result>& future) {
    return future.valid() && future.wait_for(std::chrono::seconds{0}) == std::future_status::ready;
}

std::filesystem::path file_of(const World& world) {
    std::error_code ignored;
    return std::filesystem::absolute(world.level().sources.front(), ignored).lexically_normal();
}

std::string skill_name(const LevelWatch::Question& question) {
    return question.skill ? question.skill->name : "";
}

TestWishes wishes_of(const LevelWatch::Question& question) {
    return {question.folder, question.skill && question.heat_map, question.skill && question.folder,
            question.first_look};
}

} // namespace

/// The work is moved to its thread, so that what it holds is freed there.
template <typename Work>
auto LevelWatch::in_background(Work work) const {
    return std::async(
        std::launch::async,
        [idle = priority_ == Priority::idle](Work&& given) {
            const Work moved = std::move(given);
            if (idle) {
                use_idle_time_only();
            }
            return moved();
        },
        std::move(work));
}

void LevelWatch::update(Question question, double frame_seconds) {
    rested_seconds_ += frame_seconds;
    ask(std::move(question));
    read_folder(frame_seconds);
    std::ranges::for_each(jobs_, [this](Job& job) { collect(job); });
    jobs_.remove_if([](const Job& job) { return !job.done.valid(); });
    if (rested_seconds_ >= question_.rest_seconds && jobs_.size() < jobs_at_once) {
        start_next();
    }
    if (!discarded_.empty() && (!freeing_.valid() || is_ready(freeing_))) {
        freeing_ = in_background([tests = std::exchange(discarded_, {})] {});
    }
}

void LevelWatch::rest() {
    for (Job& job : jobs_) {
        job.cancelled = true;
    }
}

bool LevelWatch::busy() const {
    return !jobs_.empty() || question_.folder != has_folder() || next_task(tests_, wishes_of(question_), {});
}

std::optional<double> LevelWatch::progress() const {
    if (const auto job = std::ranges::find(jobs_, tests_.front().file, &Job::file); job != jobs_.end()) {
        return job->share.load();
    }
    return next_task(std::span{tests_}.first(1), wishes_of(question_), {}) ? std::optional{0.0} : std::nullopt;
}

void LevelWatch::ask(Question question) {
    question.tuning = gameplay_tuning(question.tuning);
    question.before = gameplay_tuning(question.before);
    const Question last = std::exchange(question_, std::move(question));
    if (last.least_window_seconds != question_.least_window_seconds) {
        for (LevelTest& test : tests_) {
            test.now.search = test.before.search = Trial::Search::none;
            test.now.players = test.before.players = Trial::Players::none;
        }
    } else if (skill_name(last) != skill_name(question_)) {
        for (LevelTest& test : tests_) {
            test.now.players = test.before.players = Trial::Players::none;
            test.deaths_moved.reset();
        }
    } else if (last.world == question_.world && last.tuning == question_.tuning && last.before == question_.before &&
               (last.folder || !question_.folder) && (last.heat_map || !question_.heat_map)) {
        return;
    }
    rest(); // What is most wanted must not wait for work that was begun before it.
    rested_seconds_ = 0;
    renew_tests();
}

void LevelWatch::renew_tests() {
    std::vector<LevelTest> old = std::exchange(tests_, {});
    const auto add = [&](const FolderLevel& level) {
        const auto known = std::ranges::find(old, level.file, &LevelTest::file);
        LevelTest& test = tests_.emplace_back(known == old.end() ? LevelTest{level.file} : *known);
        const auto job = std::ranges::find(jobs_, level.file, &Job::file);
        if (test.change_to(level.world, question_.tuning, question_.before) && job != jobs_.end()) {
            job->cancelled = true;
        }
        test.trouble = level.world ? test.trouble : level.trouble;
    };
    const std::filesystem::path open = file_of(*question_.world);
    add({open, question_.world});
    for (const FolderLevel& level : folder_) {
        const bool to_be_beaten =
            !level.world || (level.world->has(ObjectKind::goal) && level.world->level().practice == PracticeKind::none);
        if (to_be_beaten && level.file != open && level.file.parent_path() == open.parent_path()) {
            add(level);
        }
    }
    std::ranges::move(old, std::back_inserter(discarded_));
}

void LevelWatch::read_folder(double frame_seconds) {
    seconds_to_listing_ -= frame_seconds;
    if (is_ready(listing_)) {
        listed_folder_ = listing_folder_;
        if (std::vector<FolderLevel> levels = listing_.get(); levels != folder_) {
            for (FolderLevel& level : std::exchange(folder_, std::move(levels))) {
                discarded_.push_back({.world = std::move(level.world)});
            }
            renew_tests();
        }
    } else if (question_.folder && !listing_.valid() && (seconds_to_listing_ <= 0 || !has_folder())) {
        seconds_to_listing_ = seconds_between_listings;
        listing_folder_ = tests_.front().file.parent_path();
        listing_ = in_background([folder = listing_folder_, world = question_.world, known = folder_] {
            return levels_in(folder, world->all_moves(), known);
        });
    }
}

void LevelWatch::collect(Job& job) {
    std::future<LevelTest>& news = is_ready(job.with_route) ? job.with_route : job.done;
    if (!is_ready(news)) {
        return;
    }
    const LevelTest& result = discarded_.emplace_back(news.get());
    const auto test = std::ranges::find(tests_, job.file, &LevelTest::file);
    if (test == tests_.end()) {
        return;
    }
    LevelTest taken = job.cancelled ? *test : result;
    taken.graph = taken.graph ? taken.graph : result.graph;
    if (test - tests_.begin() > most_graphs_kept) {
        taken.graph.reset();
    }
    discarded_.push_back(std::exchange(*test, std::move(taken)));
}

void LevelWatch::start_next() {
    const auto in_hand = [&](const LevelTest& test) { return std::ranges::count(jobs_, test.file, &Job::file) > 0; };
    if (const std::optional<NextTask> next = next_task(tests_, wishes_of(question_), in_hand)) {
        start(*next->test, next->task);
    }
}

void LevelWatch::start(const LevelTest& test, TestTask task) {
    Job& job = jobs_.emplace_back();
    job.file = test.file;
    const TestContext context{.threads = threads_,
                              .least_window_seconds = question_.least_window_seconds,
                              .skill = question_.skill.value_or(playtest::Skill{}),
                              .go_on =
                                  [&job](double share) {
                                      job.share = share;
                                      return !job.cancelled;
                                  },
                              .on_route = [&job](const LevelTest& so_far) { job.route_found.set_value(so_far); }};
    job.done = in_background([test, task, context] { return after_task(test, task, context); });
}

} // namespace coyote
