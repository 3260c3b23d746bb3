#include "workbench/model/test_order.hpp"

namespace coyote {
namespace {

enum class Scope : std::uint8_t { first_look, open_level, heat_map, folder, folder_players };

struct TaskRule {
    Scope scope;
    TestTask task;
    bool (*is_due)(const LevelTest&, const Trial&);
};

bool can_be_mended(const LevelTest& test, const Trial& trial) {
    return trial.search == Trial::Search::none && test.graph;
}

bool lacks_first_look(const LevelTest& /*test*/, const Trial& trial) {
    return trial.search < Trial::Search::no_plain_way;
}

bool lacks_verdict(const LevelTest& /*test*/, const Trial& trial) {
    return !trial.has_verdict();
}

/// A level with no graph is first searched under the earlier tuning, and then mended.
bool cannot_be_mended(const LevelTest& test, const Trial& trial) {
    return !trial.has_verdict() && (test.graph || test.before.search >= Trial::Search::routed);
}

bool lacks_search(const LevelTest& /*test*/, const Trial& trial) {
    return trial.search < Trial::Search::routed;
}

bool lacks_comparison(const LevelTest& test, const Trial& /*trial*/) {
    return !test.compared && test.now.has_verdict() && test.before.has_verdict();
}

bool may_have_changed(const LevelTest& test, const Trial& /*trial*/) {
    return test.change_is_unsure();
}

bool may_be_tighter(const LevelTest& test, const Trial& /*trial*/) {
    return test.change_is_unsure() && test.comparison->level == solver::Change::tightened;
}

bool lacks_findings(const LevelTest& /*test*/, const Trial& trial) {
    return trial.search != Trial::Search::complete;
}

template <Trial::Players Wanted>
bool lacks_players(const LevelTest& /*test*/, const Trial& trial) {
    return trial.has_route() && trial.players < Wanted;
}

constexpr auto task_rules = [] {
    using enum Scope;
    using enum TestTask::Kind;
    constexpr auto before = &LevelTest::before;
    constexpr auto lacks_few = lacks_players<Trial::Players::few>;
    constexpr auto lacks_all = lacks_players<Trial::Players::all>;
    return std::to_array<TaskRule>({{first_look, {quick_mend}, can_be_mended},
                                    {first_look, {quick_route}, lacks_first_look},
                                    {open_level, {mend}, can_be_mended},
                                    {heat_map, {find_route}, lacks_verdict},
                                    {heat_map, {few_players}, lacks_few},
                                    {folder, {mend}, can_be_mended},
                                    {folder, {compare}, lacks_comparison},
                                    {folder, {find_route}, cannot_be_mended},
                                    {folder, {find_route, before}, lacks_search},
                                    {folder, {find_route}, may_be_tighter},
                                    {heat_map, {find_route}, lacks_search},
                                    {heat_map, {all_players}, lacks_all},
                                    {open_level, {search}, lacks_findings},
                                    {folder, {find_route}, may_have_changed},
                                    {folder_players, {few_players}, lacks_few},
                                    {folder_players, {few_players, before}, lacks_few},
                                    {folder_players, {all_players}, lacks_all},
                                    {folder_players, {all_players, before}, lacks_all}});
}();

std::span<const LevelTest> within(Scope scope, std::span<const LevelTest> tests, TestWishes wishes) {
    switch (scope) {
    case Scope::open_level:
        return tests.first(1);
    case Scope::first_look:
        return tests.first(wishes.first_look ? 1 : 0);
    case Scope::heat_map:
        return tests.first(wishes.heat_map ? 1 : 0);
    case Scope::folder:
        return tests.first(wishes.folder ? tests.size() : 0);
    case Scope::folder_players:
        break;
    }
    const auto awaited = [](const LevelTest& test) {
        return test.can_be_tested() && (!test.now.has_verdict() || test.change_is_unsure());
    };
    return tests.first(wishes.folder_players && std::ranges::none_of(tests, awaited) ? tests.size() : 0);
}

} // namespace

std::optional<NextTask> next_task(std::span<const LevelTest> tests, TestWishes wishes,
                                  const std::function<bool(const LevelTest&)>& in_hand) {
    for (const auto& [scope, task, is_due] : task_rules) {
        for (const LevelTest& test : within(scope, tests, wishes)) {
            if (test.can_be_tested() && is_due(test, test.*task.trial) && !(in_hand && in_hand(test))) {
                return NextTask{&test, task};
            }
        }
    }
    return std::nullopt;
}

} // namespace coyote
