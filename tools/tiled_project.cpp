// Writes the Tiled project into levels/, from the table of classes.
#include "level/tiled_project.hpp"

#include "base/files.hpp"

int main() {
    for (const auto& [name, content] : coyote::tiled_project()) {
        coyote::write_atomically(COYOTE_SOURCE_DIR "/levels" / name, content);
    }
}
