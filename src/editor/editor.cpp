#include "editor/editor.hpp"

#include "editor/file_commands.hpp"
#include "editor/keys.hpp"
#include "editor/level_preview.hpp"
#include "editor/live_test.hpp"
#include "editor/panes/bars.hpp"
#include "editor/panes/inspector.hpp"
#include "editor/panes/pack_dialog.hpp"
#include "editor/panes/palette_pane.hpp"
#include "editor/panes/pane.hpp"
#include "editor/panes/scene_marks.hpp"
#include "editor/panes/test_pane.hpp"
#include "editor/panes/testers_pane.hpp"
#include "editor/scene_input.hpp"
#include "os/report.hpp"
#include "os/system.hpp"
#include "session/setup.hpp"
#include "tiled/edit/relocation.hpp"
#include "ui/scene_view.hpp"
#include "workbench/panel/deaths_pane.hpp"
#include "workbench/panel/gui.hpp"

#include <deque>
#include <utility>

namespace coyote::editor {
namespace {

/// The panes' boxes in the output, and what they leave.
struct Layout {
    explicit Layout(bool with_sides) {
        const Vec2 size{ImGui::GetIO().DisplaySize.x, ImGui::GetIO().DisplaySize.y};
        const double top = std::round(em(2.6F));
        const double left = with_sides ? std::round(std::min<double>(em(15.5F), size.x / 4)) : 0;
        const double right = size.x - (with_sides ? std::round(std::min<double>(em(19.5F), size.x / 3)) : 0);
        const double foot = size.y - std::round(em(3.9F));
        toolbar = {{}, {size.x, top}};
        palette = {{0, top}, {left, size.y}};
        inspector = {{right, top}, size};
        foot_bar = {{left, foot}, {right, size.y}};
        open = {{left, top}, {right, std::max(foot, top + 1)}};
    }

    Bounds toolbar;
    Bounds palette;
    Bounds inspector;
    Bounds foot_bar;
    Bounds open;
};

} // namespace

class Editor::Parts {
public:
    Parts(SDL_Renderer* renderer, Gui& gui, pack::TesterPlays& plays, Folders folders)
        : renderer_(renderer), gui_(&gui), rigs_(folders.data / "assets"),
          art_(std::make_shared<ArtFiles>(rigs_.assets())),
          files_(std::move(folders), [this](Message message) { news_.tell(std::move(message)); }),
          preview_(renderer, art_, rigs_), palette_(renderer, art_, rigs_), inspector_(rigs_.assets()),
          testers_(plays) {}

    void open(const std::filesystem::path& file, std::optional<LeftPlay> left) {
        files_.open(file.empty() ? new_level_file(files_.folders()) : file);
        is_open_ = true;
        left_ = std::move(left);
        left_version_ =
            left_ && !files_.is_asking() && document().is_on_disk() && (!played_ || files_.generation() != generation_)
                ? document().version()
                : played_;
        pointer_at_entry_.reset();
        input_.handle({.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}}); // No key is held.
        if (left_) {
            const bool comes_back = played_ && files_.generation() == generation_; // Its own zoom is then kept.
            input_.view() = {left_->view.centre, left_->view.size,
                             (comes_back ? input_.view() : left_->view).pixels_per_metre};
        }
    }

    bool may_quit() {
        if (!is_open_ && (files_.document() == nullptr || !document().has_changes())) {
            return true;
        }
        is_open_ = true;
        pack_dialog_.close();
        leave_for(QuitRequest{});
        return false;
    }

    void handle(const SDL_Event& event) {
        if (pack_dialog_.is_open()) {
            if (event.type == SDL_KEYDOWN && event.key.keysym.scancode == SDL_SCANCODE_ESCAPE) {
                pack_dialog_.close();
            }
        } else if (event.type == SDL_KEYDOWN && !files_.is_asking()) {
            const std::optional<KeyAction> action = action_of(event.key);
            const auto* command = action ? std::get_if<Command>(&*action) : nullptr;
            const bool leaves_the_field = command != nullptr && *command <= Command::play_from_spawn;
            if (action && (!gui_->typing() || leaves_the_field)) {
                keys_.push_back(*action);
            }
        } else if (event.type == SDL_DROPFILE && !files_.is_asking()) {
            guarded([&] { take_dropped(event.drop.file); });
        }
        gui_->handle(event);
        files_.handle(event);
        input_.handle(event);
    }

    std::optional<EditorRequest> frame(const Tuning& tuning, const MoveList& moves, double frame_seconds) {
        tuning_ = tuning;
        moves_ = &moves;
        guarded([&] { files_.update(frame_seconds); });
        gui_->begin_frame(frame_seconds);
        const Layout layout{shows_panes_};
        input_.view().size = layout.inspector.max;
        const bool is_new = std::exchange(generation_, files_.generation()) != files_.generation();
        guarded([&] { is_new ? begin_level() : void(); });
        update_test(frame_seconds);
        guarded([&] { update_testers(layout, frame_seconds); });
        draw_panes(layout);
        if (const std::optional<std::filesystem::path> zip = pack_dialog_.draw(tuning_, frame_seconds)) {
            news_.tell({"Send this to your testers: " + zip->string()});
        }
        guarded([&] { update_scene(layout, is_new); });
        guarded([&] { obey(); });
        guarded([&] { preview_.update(order_due(), tuning_, *moves_, false); });
        draw_scene(layout, frame_seconds);
        gui_->end_frame();
        if (request_) {
            shut();
        }
        return std::exchange(request_, std::nullopt);
    }

    bool is_open() const { return is_open_; }
    FileCommands& files() { return files_; }

    void forget_textures() {
        preview_.picture().forget_textures();
        palette_.forget_textures();
    }

private:
    LevelDocument& document() { return *files_.document(); }

    /// What is refused is told, and changes nothing.
    void guarded(const std::function<void()>& work) {
        try {
            work();
        } catch (const InputError& error) {
            input_.cancel_gesture();
            news_.tell({error.what(), Ink::red});
        }
    }

    void take_dropped(const std::filesystem::path& file) {
        if (pack::holds_plays(file)) {
            news_.tell(
                {testers_.add(file, preview_.tested() != nullptr ? &preview_.tested()->world->level() : nullptr)});
            shows_testers_ = true;
        } else if (pack::is_pack(file)) {
            throw InputError(file.string(), "the editor opens one level of a pack, from its folder");
        } else {
            files_.open(file);
        }
    }

    void update_testers(const Layout& layout, double frame_seconds) {
        if (preview_.tested() == nullptr) {
            return;
        }
        if (const auto feet =
                testers_.update(preview_.tested()->world, preview_.picture(), workspace_, frame_seconds)) {
            constexpr double follow_rate = 6; // Per second.
            Viewport& view = input_.view();
            const Vec2 offset = (view.to_screen(*feet) - layout.open.centre()) / view.pixels_per_metre;
            view.centre += Vec2{offset.x, -offset.y} * std::min(1.0, follow_rate * frame_seconds);
        }
    }

    void begin_level() {
        workspace_ = {.snapping = workspace_.snapping};
        played_.reset();
        if (was_shown_) { // The play that was left is of another level.
            left_.reset();
        }
        preview_.update({document().version()}, tuning_, *moves_, true);
    }

    void update_test(double frame_seconds) {
        const std::optional<ObjectRef> only = document().selection().only();
        const Figure* figure = only ? &figure_at(document().version()->figures, *only) : nullptr;
        std::optional<Vec2> ledge;
        if (figure != nullptr && figure->is_ground() && !input_.is_in_a_gesture() && workspace_.tool == Tool::select) {
            const bool is_small = figure->box.size().y < 8 && !has_corners(object_at(document().map(), *only));
            const bool was_clicked = distance_between(figure->box, input_.last_press()) == 0;
            ledge = was_clicked && !is_small ? input_.last_press() : Vec2{figure->box.centre().x, figure->box.max.y};
        }
        if (preview_.tested() != nullptr) {
            live_.update(*preview_.tested(), tuning_, deaths_.skill(), ledge, frame_seconds);
        }
        if (live_.sets_a_window() && !live_.repairs().empty() && is_tested()) {
            news_.tell({"Done: " + live_.repairs().front().text()});
            workspace_.asked.changes.push_back({live_.repairs().front().edit});
            live_.stop_setting_window();
        }
    }

    bool is_tested() { return preview_.tested() != nullptr && preview_.tested()->version == document().version(); }

    void draw_panes(const Layout& layout) {
        draw_toolbar(layout.toolbar, document(), workspace_);
        draw_foot_bar(layout.foot_bar, document(), workspace_, input_.pointer());
        guarded(
            [&] { tilesets_ = is_for_tiles(workspace_.tool) ? palette_.tilesets(document()) : decltype(tilesets_){}; });
        if (!shows_panes_) {
            return;
        }
        palette_.draw(layout.palette, document(), workspace_, *moves_, files_.folders().kit());
        begin_pane("Inspector", layout.inspector);
        ImGui::BeginChild("properties", {0, std::round(ImGui::GetContentRegionAvail().y * 0.52F)});
        inspector_.draw(document(), workspace_, *moves_);
        ImGui::EndChild();
        ImGui::Separator();
        if (!testers_.is_empty()) {
            shows_testers_ = pick_one("tests", {"The search", "Testers"}, shows_testers_ ? 1 : 0) == 1;
        }
        if (preview_.tested() != nullptr && shows_testers_ && !testers_.is_empty()) {
            testers_.draw(preview_.tested()->world->level(), workspace_);
        } else if (preview_.tested() != nullptr) {
            const std::size_t changes = workspace_.asked.changes.size();
            test_pane_.draw(*preview_.tested(), preview_.problems(), live_, document(), workspace_);
            if (!is_tested()) { // Its repairs are for a version that has gone.
                workspace_.asked.changes.resize(changes);
                workspace_.asked.proposed.reset();
            }
        }
        ImGui::End();
    }

    void update_scene(const Layout& layout, bool is_new) {
        const Bounds level =
            preview_.tested() != nullptr ? whole_extent(preview_.tested()->world->level()) : Bounds{{}, {}};
        apply_changes(); // A field that a click has just left comes first.
        const std::shared_ptr<const MapEdit> edit = input_.edit();
        const Vec2 pointed = input_.pointer().value_or(Pointer{}).at;
        input_.update(document(), workspace_, tilesets_, layout.open, level);
        if (const Version built = preview_.version_after(document().version(), edit);
            built && !workspace_.asked.changes.empty() && input_.pointer() && input_.pointer()->at == pointed) {
            document().replace(built, workspace_.asked.changes.front().selected.value_or(document().selection()));
            workspace_.asked.changes.clear(); // Reading a large map again would hold up this frame.
        }
        if (is_new && !left_) {
            constexpr double widest_shown_whole = 60;
            const Vec2 spawn = preview_.tested() != nullptr ? *preview_.tested()->world->level().spawn : Vec2{};
            const bool is_small = level.size().x < widest_shown_whole || !preview_.tested()->has_spawn;
            input_.show(is_small ? level : Bounds{spawn - Vec2{4, 5}, spawn + Vec2{20, 8}}, true);
        }
        was_shown_ = true;
        pointer_at_entry_ = pointer_at_entry_.value_or(mouse_pixel());
        draw_link_choices();
        files_.draw();
    }

    void draw_link_choices() {
        std::vector<LinkChoice>& choices = input_.link_choices();
        if (!choices.empty() && !std::exchange(asks_for_link_, true)) {
            ImGui::OpenPopup("link");
        }
        if (!ImGui::BeginPopup("link")) {
            asks_for_link_ = false;
            choices.clear();
            return;
        }
        for (const LinkChoice& choice : choices) {
            if (list_entry(&choice, choice.words, Ink::text, false)) {
                workspace_.asked.changes.push_back({choice.edit});
            }
        }
        if (choices.empty()) {
            ImGui::CloseCurrentPopup();
        }
        ImGui::EndPopup();
    }

    void apply_changes() {
        // Each was made for the version that the frame began with, so only the first that edits it can hold.
        const Version made_for = document().version();
        for (const Change& change : std::exchange(workspace_.asked.changes, {})) {
            if (document().version() == made_for) {
                document().apply(change.edit, change.selected);
            }
        }
    }

    void obey() {
        apply_changes();
        Workspace::Requests& asked = workspace_.asked;
        if (const std::optional<std::string> name = std::exchange(asked.kit_tileset, std::nullopt)) {
            add_tileset(*name);
        }
        if (const std::optional<Vec2> place = std::exchange(asked.look_at, std::nullopt)) {
            input_.show({*place, *place}, false);
        }
        if (!asked.complaint.empty()) {
            news_.tell({std::exchange(asked.complaint, {}), Ink::red});
        }
        keys_.insert(keys_.end(), asked.commands.begin(), asked.commands.end());
        asked.commands.clear();
        if (gui_->typing() && !keys_.empty() && gui_->caught_up()) {
            ImGui::SetWindowFocus(nullptr); // The field hands in its value first.
        }
        while (!keys_.empty() && gui_->caught_up() && !gui_->typing() && !request_ &&
               files_.generation() == generation_) {
            const KeyAction action = keys_.front();
            keys_.pop_front();
            if (!files_.is_asking()) {
                obey(action);
            }
        }
    }

    void obey(const KeyAction& action) {
        if (const auto* command = std::get_if<Command>(&action); command != nullptr && *command == Command::cancel) {
            cancel();
        } else if (input_.is_in_a_gesture()) {
            return;
        } else if (command != nullptr) {
            *command <= Command::play_from_spawn ? obey_file_command(*command) : obey_edit_command(*command);
        } else if (const auto* tool = std::get_if<Tool>(&action)) {
            workspace_.tool = *tool;
        } else {
            constexpr double step_without_a_grid = 0.05;
            const double step = workspace_.snapping.grid > 0 ? workspace_.snapping.grid : step_without_a_grid;
            const Vec2 steps = std::get<Nudge>(action).steps;
            document().apply(move_of_selection(document(), steps * step));
            input_.view().centre +=
                document().selection().objects.empty() ? steps * (em(3) / input_.view().pixels_per_metre) : Vec2{};
        }
    }

    void cancel() {
        if (ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) {
            ImGui::SetWindowFocus(nullptr);
        } else if (!input_.cancel_gesture() && !testers_.stop_watching() &&
                   std::exchange(workspace_.tool, Tool::select) == Tool::select) {
            document().selection() = {};
        }
    }

    void obey_file_command(Command command) {
        switch (command) {
        case Command::new_level:
            files_.open(new_level_file(files_.folders()));
            return;
        case Command::open:
            files_.ask_to_open();
            return;
        case Command::save:
            files_.save();
            return;
        case Command::save_as:
            files_.ask_to_save_as();
            return;
        case Command::make_pack:
            ask_for_pack();
            return;
        case Command::close:
            leave_for(CloseRequest{});
            return;
        default:
            play(command == Command::play_from_spawn);
        }
    }

    /// A pack is made of files, so the level is saved first.
    void ask_for_pack() {
        if ((document().is_on_disk() && !document().has_changes()) || files_.save()) {
            pack_dialog_.ask(*load_world(document().file(), *moves_), tuning_);
        }
    }

    void obey_edit_command(Command command) {
        using enum Command;
        LevelDocument& level = document();
        const auto make = [&](const Change& change) { level.apply(change.edit, change.selected); };
        if (command == undo || command == redo) {
            command == undo ? level.undo() : level.redo();
        } else if (command == select_all) {
            level.selection() = every_object(level);
            workspace_.tool = Tool::select;
        } else if (command == copy || command == cut) {
            clipboard_.copy(level);
            make(command == cut
                     ? Change{{.removed = {level.selection().objects.begin(), level.selection().objects.end()}}}
                     : Change{});
        } else if (command == paste || command == duplicate) {
            paste_objects(command == duplicate);
        } else if (command == remove) {
            make(removal_of_selection(level));
        } else if (command == turn_left || command == turn_right) {
            level.apply(turn_of_selection(level, to_radians(command == turn_left ? 90 : -90)));
        } else if (command == toggle_panes) {
            shows_panes_ = !shows_panes_;
        } else if (command == show_selection && !level.selection().objects.empty()) {
            input_.show(box_of_selection(level).grown(4), true);
        } else if (preview_.tested() != nullptr) {
            input_.show(whole_extent(preview_.tested()->world->level()), true);
        }
    }

    /// A duplicate goes beside its original, and leaves the clipboard alone. A paste goes to the pointer.
    void paste_objects(bool duplicates) {
        Clipboard own;
        if (duplicates) {
            own.copy(document());
        }
        const Clipboard& source = duplicates ? own : clipboard_;
        if (source.empty()) {
            return;
        }
        const Vec2 place = input_.pointer() ? input_.pointer()->at : input_.view().centre;
        const Vec2 shift = duplicates ? Vec2{std::ceil(source.box().size().x), 0}
                                      : workspace_.snapping.to_grid(place - source.box().centre());
        const Change change = source.paste(document(), shift, workspace_.layer);
        document().apply(change.edit, change.selected);
        workspace_.tool = Tool::select;
    }

    void add_tileset(const std::string& name) {
        tiled::Gid first = 1;
        for (const tiled::TilesetChoices& each : palette_.tilesets(document())) {
            first = std::max(first, (each.tiles.empty() ? each.first_gid : each.tiles.back().gid) + 1);
        }
        const std::filesystem::path tileset = kit_for(document().file(), files_.folders()) / (name + ".tsx");
        document().apply({.new_tilesets = {{first, tiled::path_from(document().file(), tileset)}}});
    }

    void play(bool from_spawn) {
        using From = PlayRequest::From;
        preview_.update({document().version()}, tuning_, *moves_, true);
        if (!is_tested()) {
            throw InputError("This level cannot be played as it is.");
        }
        PlayRequest request{preview_.tested()->world};
        if (!from_spawn && input_.pointer() && (!left_ || length(mouse_pixel() - *pointer_at_entry_) > em(1))) {
            request = {request.world, From::point, input_.pointer()->at};
        } else if (!from_spawn && left_) {
            request = {left_version_ == document().version() ? nullptr : request.world, From::where_it_was_left};
        } else if (!preview_.tested()->has_spawn) {
            throw InputError("The level has no spawn. Place one, or point at a place and press F2.");
        }
        played_ = document().version();
        request_ = request;
    }

    void leave_for(const EditorRequest& request) {
        files_.when_settled([this, request] { request_ = request; });
    }

    void shut() {
        is_open_ = was_shown_ = false;
        live_.rest();
        testers_.stop_watching();
        keys_.clear();
        input_.cancel_gesture();
        std::holds_alternative<PlayRequest>(*request_) ? files_.keep_work() : files_.close();
    }

    BuildOrder order_due() {
        using enum BuildOrder::Purpose;
        const Workspace::Requests& asked = workspace_.asked;
        if (input_.edit()) {
            return {document().version(), input_.edit(), drag};
        }
        const std::optional<MapEdit>& edit = asked.dragged ? asked.dragged : asked.proposed;
        if (!edit) {
            shown_edit_.reset();
            return {document().version()};
        }
        if (!shown_edit_ || shown_at_ != mouse_pixel()) { // It is the same for as long as the pointer rests.
            shown_edit_ = std::make_shared<const MapEdit>(*edit);
            shown_at_ = mouse_pixel();
        }
        if (asked.proposed &&
            distance_between(Layout{shows_panes_}.open, input_.view().to_screen(asked.proposed_at)) > 0) {
            input_.show({asked.proposed_at, asked.proposed_at}, false);
        }
        return {document().version(), shown_edit_, asked.dragged ? drag : proposal};
    }

    void draw_scene(const Layout& layout, double frame_seconds) {
        const Viewport view = input_.view().on_whole_pixels();
        SDL_RenderClear(renderer_);
        guarded([&] { preview_.picture().draw(view, workspace_.level_seconds, frame_seconds); });
        if (const MapEdit none; preview_.tested() != nullptr && files_.generation() == generation_) {
            const MapEdit* shown = input_.edit() ? input_.edit().get() : shown_edit_.get();
            draw_scene_marks({view, layout.open, document(), workspace_, input_, live_, *preview_.tested(),
                              preview_.problems(), left_ ? std::span{left_->trail} : std::span<Outline>{},
                              shown != nullptr ? *shown : none});
            testers_.draw_marks(view, layout.open);
        }
        std::vector<Message> messages;
        std::ranges::transform(files_.errors(), std::back_inserter(messages),
                               [](const std::string& error) { return Message{error, Ink::red}; });
        news_.add_to(messages, frame_seconds);
        draw_messages(messages, static_cast<float>(layout.open.min.x + layout.open.max.x));
        workspace_.asked.dragged.reset();
        workspace_.asked.proposed.reset();
    }

    SDL_Renderer* renderer_;
    Gui* gui_;
    RigCache rigs_;
    std::shared_ptr<ArtFiles> art_;
    News news_;
    FileCommands files_;
    LevelPreview preview_;
    LiveTest live_;
    DeathsPane deaths_; ///< For its simulated players' skill.
    Workspace workspace_;
    SceneInput input_;
    Clipboard clipboard_;
    PalettePane palette_;
    Inspector inspector_;
    TestPane test_pane_;
    TestersPane testers_;
    PackDialog pack_dialog_;

    Tuning tuning_;
    const MoveList* moves_ = nullptr; ///< For this frame.
    std::span<const tiled::TilesetChoices> tilesets_;
    std::deque<KeyAction> keys_; ///< They wait for the clicks before them.
    std::optional<EditorRequest> request_;
    std::shared_ptr<const MapEdit> shown_edit_;
    Vec2 shown_at_;
    int generation_ = 0;
    bool is_open_ = false;
    bool was_shown_ = false; ///< Since it was last entered.
    bool shows_panes_ = true;
    bool shows_testers_ = true;
    bool asks_for_link_ = false;

    std::optional<LeftPlay> left_;
    Version left_version_; ///< What that play is of, if that is known.
    Version played_;
    std::optional<Vec2> pointer_at_entry_;
};

Editor::Editor(SDL_Renderer* renderer, Gui& gui, pack::TesterPlays& plays, Folders folders)
    : parts_(std::make_unique<Parts>(renderer, gui, plays, std::move(folders))) {}

Editor::~Editor() = default;

void Editor::open(const std::filesystem::path& file, std::optional<LeftPlay> left) {
    parts_->open(file, std::move(left));
}

bool Editor::is_open() const {
    return parts_->is_open();
}

bool Editor::has_unsaved(const std::filesystem::path& file) {
    const LevelDocument* document = parts_->files().document();
    return document != nullptr && document->file() == file && (document->has_changes() || !document->is_on_disk());
}

bool Editor::may_quit() {
    return parts_->may_quit();
}

void Editor::handle(const SDL_Event& event) {
    parts_->handle(event);
}

std::optional<EditorRequest> Editor::frame(const Tuning& tuning, const MoveList& moves, double frame_seconds) {
    return parts_->frame(tuning, moves, frame_seconds);
}

std::filesystem::path Editor::folder() {
    const LevelDocument* document = parts_->files().document();
    return document == nullptr ? "" : document->file().parent_path();
}

std::string Editor::title() {
    const LevelDocument* document = parts_->files().document();
    return document == nullptr ? "" : document->file().filename().string() + (document->has_changes() ? " *" : "");
}

void Editor::keep_work() {
    parts_->files().keep_work();
    if (const LevelDocument* document = parts_->files().document(); document != nullptr && document->has_changes()) {
        report("the level had unsaved changes; they are offered back by: coyote edit " + shell_word(document->file()));
    }
}

void Editor::forget_textures() {
    parts_->forget_textures();
}

} // namespace coyote::editor
