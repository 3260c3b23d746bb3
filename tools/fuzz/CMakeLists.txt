# The few files of pack/, scene/ and app/ that parse, so that the fuzzers need not build the rest.
set(src ${PROJECT_SOURCE_DIR}/src)
file(GLOB profile CONFIGURE_DEPENDS ${src}/app/profile/*.cpp)
add_library(fuzz_parsers STATIC ${profile} ${src}/app/devices/bindings.cpp ${src}/app/devices/control.cpp
            ${src}/scene/rig/mixer.cpp ${src}/scene/rig/local_pose.cpp
            ${src}/scene/rig/rig_file.cpp
            ${src}/pack/zip.cpp ${src}/pack/manifest.cpp ${src}/pack/pack.cpp ${src}/pack/play_record.cpp)
target_link_libraries(fuzz_parsers PUBLIC coyote::session PkgConfig::sdl
                      PRIVATE PkgConfig::toml PkgConfig::zip nlohmann_json::nlohmann_json)
# The linker must drop their functions that no fuzzer calls, since those call files that are left out.
target_compile_options(fuzz_parsers PRIVATE -ffunction-sections)
set_target_properties(fuzz_parsers PROPERTIES UNITY_BUILD OFF)

add_library(fuzz_driver OBJECT fuzz.cpp)
target_link_libraries(fuzz_driver PUBLIC coyote::session)
target_link_options(fuzz_driver INTERFACE -fsanitize=fuzzer -Wl,--gc-sections)
foreach(name levels tapes tunings moves rigs saves packs)
  add_executable(fuzz_${name} ${name}.cpp)
  target_link_libraries(fuzz_${name} PRIVATE fuzz_driver)
endforeach()
target_link_libraries(fuzz_rigs PRIVATE fuzz_parsers)
target_link_libraries(fuzz_saves PRIVATE fuzz_parsers)
target_link_libraries(fuzz_packs PRIVATE fuzz_parsers)
target_link_options(fuzz_saves PRIVATE -Wl,-z,start-stop-gc)

# build_alike(FLAGS FIRST OTHER...): the libraries share those flags, and so can share one precompiled header.
function(build_alike flags first)
  target_compile_options(${first} PRIVATE ${flags})
  target_precompile_headers(${first} PRIVATE <algorithm> <chrono> <cmath> <filesystem> <functional> <map> <memory>
                            <optional> <ranges> <set> <span> <variant> <vector> <fmt/format.h>)
  foreach(library IN LISTS ARGN)
    target_compile_options(${library} PRIVATE ${flags})
    target_precompile_headers(${library} REUSE_FROM ${first})
  endforeach()
endfunction()

# Only what reads files steers the search: counting the branches of the step would slow each try.
build_alike(-fsanitize=fuzzer-no-link coyote_base coyote_tuning coyote_level coyote_tiled coyote_input coyote_combat)
build_alike(-fsanitize=fuzzer-no-link fuzz_parsers)
build_alike("" coyote_physics coyote_movement coyote_game coyote_session fuzz_driver)
