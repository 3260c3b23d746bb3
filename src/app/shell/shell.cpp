#include "app/shell/shell.hpp"

#include "app/shell/moves_as_built.hpp"
#include "app/shell/pages.hpp"
#include "base/error.hpp"
#include "combat/move_file.hpp"
#include "game/coins.hpp"
#include "os/paths.hpp"
#include "os/report.hpp"
#include "ui/practice/practice_page.hpp"

namespace coyote {
namespace {

namespace fs = std::filesystem;

/// For each half of the wipe.
constexpr double wipe_seconds = 0.26;

/// Long enough to see the goal reached, and to stop pressing jump.
constexpr std::chrono::milliseconds results_delay{1100};

// The view of the title's scene, in metres.
constexpr double scenery_height = 6.4;
constexpr Vec2 scenery_offset{-2.3, 1.25}; ///< From the coyote's feet to the middle.

/// In the order of MenuSound.
constexpr std::array menu_cues{Cue::menu_move, Cue::menu_confirm, Cue::menu_back, Cue::menu_refuse};

} // namespace

fs::path Shell::title_scene() {
    return data_folder() / "assets" / "scenes" / "title.tmx";
}

Shell::Shell(Mode mode, Workbench& bench, WorkbenchUi& ui, Screen& screen, Devices& devices, Presentation& presentation)
    : bench_(&bench), ui_(&ui), screen_(&screen), devices_(&devices), presentation_(&presentation),
      profile_(user_folder()), plays_(user_folder()),
      catalogue_(mode == Mode::game ? Catalogue(data_folder() / "levels", user_folder(),
                                                [&ui]() -> const MoveList& { return ui.moves(); })
                                    : Catalogue()),
      view_(screen.renderer(), data_folder() / "assets"),
      menus_({.catalogue = catalogue_,
              .themes = view_.themes(),
              .progress = profile_.progress(),
              .settings = profile_.settings(),
              .wardrobe = load_wardrobe(data_folder() / "assets" / "outfits.toml"),
              .one_level = mode == Mode::one_level}),
      on_scenery_(mode == Mode::game) {
    menus_.state().practice_page = [this] {
        return practice_page(presentation_->scene().practice(), bench_->session(), devices_->prompts(),
                             [this] { menus_.open({}); });
    };
    menus_.state().moves_page = [this] {
        return moves_page(bench_->session(), devices_->prompts(), back_button(menus_.state()));
    };
    if (mode == Mode::game) {
        shipped_moves_hash_ = parse_moves(moves_as_built, "moves.toml").hash;
        menus_.open({PageKind::title});
    }
    if (bench.session().scripted()) {
        applied_.assists = profile_.settings().assists; // A tape brings its own.
    }
    apply_settings();
}

bool Shell::holds_time() {
    return !on_scenery_ && has_devices() && !bench_->play().attempt().reached_goal();
}

std::optional<Viewport> Shell::scenery_view() const {
    if (!on_scenery_ || story_) {
        return std::nullopt;
    }
    const Vec2 size = presentation_->scene().viewport().size;
    const double height = std::min(size.y, size.x * sheet_size.y / sheet_size.x);
    return Viewport{bench_->session().state().player.position + scenery_offset, size, height / scenery_height};
}

HudShown Shell::hud() const {
    if (on_scenery_ || (menus_.is_open() && !menus_.is_on(PageKind::pause))) {
        return HudShown::none;
    }
    return applied_.show_timer ? HudShown::all : HudShown::no_timer;
}

bool Shell::handle(const SDL_Event& event, bool keyboard_taken) {
    const std::optional<MenuKey> key = keys_.handle(event);
    if (!has_devices() || keyboard_taken) {
        keys_.stop_repeating();
        return false;
    }
    const bool listening = menus_.state().listening.has_value();
    if (!leaving_ && !menus_.state().menu_action) {
        offer_to_menus(event, key);
    }
    return key || (listening && pressed_control(event));
}

void Shell::offer_to_menus(const SDL_Event& event, std::optional<MenuKey> key) {
    if (const auto control = pressed_control(event); control && menus_.state().listening) {
        keys_.stop_repeating();
        menus_.offer(*control);
    } else if (key) {
        menus_.press(*key);
    } else if (const auto pointing = pointing_of(event, screen_->window())) {
        const Vec2 at = view_.point_on_page(pointing->shares);
        if (pointing->act == Pointing::Act::move) {
            menus_.point(at);
        } else if (pointing->act == Pointing::Act::press) {
            menus_.touch(at);
        } else {
            menus_.lift(at);
        }
    }
}

void Shell::pause() {
    if (!has_devices()) {
        const bool at_goal = bench_->session().state().finished_at.has_value(); // A rewind may have left it.
        if (at_goal && results_due_) {
            open_results();
        } else {
            menus_.open({PageKind::pause});
        }
        presentation_->sound().play(Cue::menu_confirm);
    }
}

void Shell::resume() {
    if (menus_.pauses_play() && !leaving_) {
        menus_.press(MenuKey::pause);
    }
}

void Shell::toggle_practice_options() {
    if (menus_.is_on(PageKind::practice)) {
        resume();
    } else if (!has_devices() && bench_->session().world().level().practice != PracticeKind::none) {
        menus_.open({PageKind::practice});
        presentation_->sound().play(Cue::menu_confirm);
    }
}

void Shell::ask_to_restart() {
    if (menus_.state().one_level || testing_ || bench_->session().state().finished_at) {
        restart();
    } else if (!on_scenery_ && !leaving_) {
        restart_hold_.press();
    }
}

void Shell::restart() {
    if (!on_scenery_ && !leaving_) {
        menus_.open({});
        bench_->restart();
    }
}

void Shell::toggle_full_screen() {
    menus_.state().settings.full_screen = !applied_.full_screen;
}

void Shell::play(const fs::path& level) {
    leave_for(level, MenuAction::Kind::play);
}

void Shell::begin_test() {
    on_attempt_ending();
    testing_ = true;
    on_scenery_ = results_due_ = false;
    leaving_.reset();
    story_.reset();
    wipe_ = 1;
    menus_.open({});
}

void Shell::show_own_levels() {
    catalogue_.list_own();
    if (!on_scenery_) {
        leave_for(title_scene(), MenuAction::Kind::edit);
    }
}

void Shell::on_attempt_ending() {
    record_attempt();
    keep_play();
    plays_.stop();
    guide_meters(false);
}

/// What was learnt is saved only now, since a save in mid-fight would drop a frame.
void Shell::guide_meters(bool guided) {
    MeterGuide& guide = presentation_->scene().meters();
    Meters known;
    for (const MeterNote& note : meter_notes) {
        bool& saved = menus_.state().settings.meters_known.at(static_cast<std::size_t>(note.meter));
        saved = saved || (guiding_meters_ && guide.known().has(note.meter));
        if (saved || !guided) {
            known.add(note.meter);
        }
    }
    guiding_meters_ = guided;
    guide.set_known(known);
}

void Shell::on_new_attempt() {
    MenuState& state = menus_.state();
    const Level& level = bench_->session().world().level();
    if (story_) {
        for (const StampedInput& input : story_->tape.inputs) {
            bench_->session().schedule(input);
        }
    } else if (on_scenery_) {
        // The coyote turns to look out over the desert.
        bench_->session().schedule({Micros{}, ButtonChange{Button::left, true}});
        bench_->session().schedule({std::chrono::milliseconds{20}, ButtonChange{Button::left, false}});
    } else {
        state.level = card_of(level);
        state.pack = catalogue_.pack_of(state.level.file);
        state.practising = level.practice != PracticeKind::none;
    }
    attempt_counts_ = !on_scenery_ && !state.one_level && !state.practising && !testing_;
    guarded([&] { plays_.begin(attempt_counts_ ? state.pack : nullptr, level); });
    state.recording = plays_.recorder() != nullptr;
    guide_meters(attempt_counts_);
    results_due_ = false;
    restart_hold_ = {};
    presentation_->sound().set_music(on_scenery_ ? std::optional<Music>{title_music} : std::nullopt);
    show_ghost();
}

void Shell::on_step() {
    const GameState& state = bench_->session().state();
    if (pack::PlayRecorder* recorder = plays_.recorder()) {
        recorder->observe(bench_->session());
    }
    if (state.finished_at && attempt_counts_) {
        record_attempt();
        keep_play();
        results_due_ = true;
    }
    if (results_due_ && state.finished_at && state.clock.now() >= *state.finished_at + results_delay) {
        open_results();
    }
}

void Shell::open_results() {
    results_due_ = false;
    MenuState& state = menus_.state();
    if (const auto place = catalogue_.place_of(state.level.file); place && place->in_campaign) {
        state.results.prizes = prizes_in(campaign_of(catalogue_, state.progress), state.wardrobe)
                                   .without(prizes_in(campaign_of(catalogue_, progress_before_), state.wardrobe));
    }
    menus_.open({PageKind::results});
}

void Shell::record_attempt() {
    const Session& session = bench_->session();
    const GameState& state = session.state();
    if (!std::exchange(attempt_counts_, false) || (!state.finished_at && state.deaths == 0)) {
        return;
    }
    MenuState& shown = menus_.state();
    shown.level = card_of(session.world().level()); // It may have been edited since it began.
    progress_before_ = profile_.progress();
    const RunFlags marks = run_flags();
    const CoinCount coins = coins_collected(session.world().level(), state);
    shown.results = {.time = state.finished_at.value_or(Micros{}),
                     .run_flags = marks,
                     .outcome = profile_.record(catalogue_.key_of(shown.level.file), session, marks),
                     .coins = coins.plain,
                     .secrets = coins.secret,
                     .deaths = static_cast<int>(state.deaths)};
}

bool Shell::update(double frame_seconds) {
    if (const auto key = keys_.repeat(frame_seconds); key && !leaving_) {
        menus_.press(*key);
    }
    if (restart_hold_.update(devices_->restart_held(), frame_seconds)) {
        restart();
    }
    if (const auto sound = menus_.take_sound()) {
        presentation_->sound().play(menu_cues.at(static_cast<std::size_t>(*sound)));
        if (sound == MenuSound::refuse) {
            view_.refuse();
        }
    }
    MenuState& state = menus_.state();
    state.gamepad = devices_->gamepad_kind();
    if (state.settings != profile_.settings() && !menus_.dragging()) {
        profile_.set_settings(state.settings);
        state.settings = profile_.settings();
    }
    if (state.settings != applied_) {
        apply_settings();
    }
    dress();
    tell_notices();
    if (menus_.is_on(PageKind::scene) && story_ && bench_->session().state().clock.now() >= natural_end(story_->tape)) {
        end_story();
    }
    if (const auto note = ui_->controls().note_box().take_note(); note && plays_.recorder() != nullptr) {
        plays_.recorder()->add_note(bench_->session(), *note);
        keep_play();
        view_.notify("Your note is kept with this attempt.");
    }

    if (leaving_ && wipe_ == 0) { // The last frame was all covered, and hides however long this takes.
        arrive(*std::exchange(leaving_, std::nullopt));
    } else {
        wipe_ = std::min(wipe_ + frame_seconds / wipe_seconds, leaving_ ? 0.0 : 1.0);
    }
    const std::optional<MenuAction> menu_action = std::exchange(state.menu_action, std::nullopt);
    if (menu_action) {
        grant(*menu_action);
    }
    return menu_action && menu_action->kind == MenuAction::Kind::quit;
}

void Shell::grant(const MenuAction& menu_action) {
    switch (menu_action.kind) {
    case MenuAction::Kind::play:
        play(menu_action.level);
        return;
    case MenuAction::Kind::edit:
        level_to_edit_ = menu_action.level;
        return;
    case MenuAction::Kind::restart:
        restart();
        return;
    case MenuAction::Kind::retry:
        menus_.open({});
        bench_->session().send(Retry{});
        return;
    case MenuAction::Kind::skip_level:
        skip_level();
        return;
    case MenuAction::Kind::title:
    case MenuAction::Kind::levels:
    case MenuAction::Kind::credits:
        leave_for(title_scene(), menu_action.kind);
        return;
    case MenuAction::Kind::opening:
        tell_story("opening",
                   {menu_action.level.empty() ? MenuAction::Kind::levels : MenuAction::Kind::play, menu_action.level});
        return;
    case MenuAction::Kind::ending:
        if (menus_.state().pack != nullptr) {
            grant({MenuAction::Kind::credits});
        } else {
            tell_story("ending", {MenuAction::Kind::credits});
        }
        return;
    case MenuAction::Kind::end_scene:
        end_story();
        return;
    case MenuAction::Kind::open_pack:
        guarded([&] { show_pack(menu_action.level); });
        return;
    case MenuAction::Kind::note:
        menus_.open({});
        ask_for_note();
        return;
    case MenuAction::Kind::export_plays:
        guarded([this] { export_plays(); });
        return;
    case MenuAction::Kind::quit:
        return;
    }
}

void Shell::skip_level() {
    if (const std::optional<Catalogue::Place> place = catalogue_.place_of(menus_.state().level.file)) {
        const Catalogue::Files& levels = place->pack->levels();
        const std::optional<std::size_t> next = next_main_level(catalogue_, levels, place->number + 1);
        if (next && place->in_campaign) {
            profile_.open_level(catalogue_.key_of(levels[*next]));
        }
        grant(next ? MenuAction{MenuAction::Kind::play, levels[*next]} : MenuAction{MenuAction::Kind::ending});
    }
}

/// A scene has its own move list, so that no change to a fight can lead it astray. One that is broken is passed over.
void Shell::tell_story(const std::string& scene, const MenuAction& then) {
    const fs::path map = title_scene().replace_filename(scene + ".tmx");
    try {
        leaving_ = {load_world(map, load_moves(title_scene().replace_filename("moves.toml"))),
                    MenuAction::Kind::opening, Story{load_tape(fs::path{map}.replace_extension(".tape")), then}};
        wipe_ = -1;
    } catch (const InputError& error) {
        report(error.what());
        grant(then);
    }
}

void Shell::end_story() {
    if (story_ && !leaving_) {
        grant(story_->then);
    }
    if (!leaving_) { // Its level cannot be played.
        menus_.open({PageKind::title});
    }
}

void Shell::guarded(const std::function<void()>& work) {
    try {
        work();
    } catch (const InputError& error) {
        const pack::Pack* pack = menus_.state().pack;
        const std::string message = pack != nullptr ? pack->shown(error.what()) : error.what();
        report(message);
        view_.notify(message);
    }
}

void Shell::leave_for(const fs::path& map, MenuAction::Kind reason) {
    guarded([&] {
        Level level = load_playable_level(map);
        if (reason == MenuAction::Kind::credits) {
            level.region = menus_.state().level.region; // The story ends where its last level does.
        }
        const pack::Pack* pack = catalogue_.pack_of(map);
        const bool own_moves = pack != nullptr && pack->moves() && packs_bring_moves_;
        leaving_ = {std::make_shared<const World>(std::move(level), own_moves ? *pack->moves() : ui_->moves()), reason};
        wipe_ = -1;
    });
}

void Shell::arrive(const Destination& destination) {
    on_attempt_ending();
    presentation_->scene().practice().put_back_tuning(bench_->session()); // Or it would mark the next run.
    const std::optional<Catalogue::Place> place = catalogue_.place_of(destination.world->level().sources.front());
    ui_->overlay().tuning_editor().use_pack_values(bench_->session(), place ? std::span{place->pack->tuning()}
                                                                            : std::span<const Setting>{});
    testing_ = false;
    on_scenery_ = destination.reason != MenuAction::Kind::play;
    story_ = destination.story;
    bench_->open(destination.world);
    if (story_) {
        menus_.state().pack = nullptr;
        menus_.open({PageKind::scene});
    } else if (destination.reason == MenuAction::Kind::play) {
        menus_.open({});
        view_.announce(destination.world->level().title);
    } else if (destination.reason == MenuAction::Kind::levels && menus_.state().pack != nullptr) {
        menus_.open_pack_page();
    } else if (destination.reason == MenuAction::Kind::levels || destination.reason == MenuAction::Kind::edit) {
        menus_.open({PageKind::title, PageKind::levels});
        if (const Catalogue::Files& own = catalogue_.own();
            destination.reason == MenuAction::Kind::edit || std::ranges::count(own, menus_.state().level.file) > 0) {
            menus_.state().go_to(PageKind::own_levels);
        }
    } else {
        menus_.open({destination.reason == MenuAction::Kind::credits ? PageKind::ending : PageKind::title});
    }
}

void Shell::apply_settings() {
    const Settings before = std::exchange(applied_, menus_.state().settings);
    presentation_->sound().set_volumes(applied_.volumes);
    presentation_->scene().set_comfort(applied_.comfort);
    if (applied_.comfort.high_contrast != before.comfort.high_contrast ||
        applied_.comfort.text_size != before.comfort.text_size) {
        view_.set_comfort(applied_.comfort);
        ui_->controls().note_box().set_text_size(applied_.comfort.text_size);
        presentation_->scene().reload_level(bench_->session());
    }
    devices_->set_rumble_on(applied_.rumble);
    if (applied_.bindings != before.bindings) {
        devices_->set_bindings(applied_.bindings);
    }
    if (applied_.full_screen != before.full_screen) {
        screen_->set_full_screen(applied_.full_screen);
    }
    if (applied_.vsync != before.vsync) {
        screen_->set_vsync(applied_.vsync);
    }
    if (applied_.assists != before.assists) {
        bench_->set_game_speed(applied_.assists.game_speed);
        send_assists(bench_->session(), applied_.assists);
    }
    if (applied_.show_ghost != before.show_ghost) {
        show_ghost();
    }
}

void Shell::dress() {
    const MenuState& state = menus_.state();
    const Outfit wanted =
        menus_.is_on(PageKind::wardrobe) ? outfit_tried_on(state, menus_.cursor(menus_.page())) : applied_.outfit;
    if (std::exchange(worn_, wanted) != wanted) {
        guarded([&] { presentation_->scene().dress(state.wardrobe.swaps_for(wanted)); });
    }
}

void Shell::tell_notices() {
    for (const Notice& notice : profile_.take_notices()) {
        report(notice.text + " " + notice.detail);
        view_.notify(notice.text);
    }
}

void Shell::show_ghost() {
    SceneView& scene = presentation_->scene();
    scene.hide_ghost();
    if (applied_.show_ghost && attempt_counts_) {
        const std::shared_ptr<const World>& world = bench_->play().world();
        if (auto tape = profile_.best_run(catalogue_.key_of(menus_.state().level.file), world)) {
            scene.show_ghost(world, std::move(*tape));
        }
    }
}

void Shell::draw(double frame_seconds) {
    view_.begin_frame(frame_seconds);
    if (menus_.is_open()) {
        const Page page = menus_.page();
        view_.draw(page, menus_.cursor(page), hint_for(page.kind, devices_->in_use()));
    }
    if (const std::optional<double> progress = restart_hold_.progress()) {
        view_.draw_hold("Hold to restart", *progress);
    }
    view_.end_frame(wipe_);
}

void Shell::end() {
    on_attempt_ending();
    profile_.set_settings(menus_.state().settings);
    profile_.save();
    tell_notices();
}

} // namespace coyote
