# Each folder is one library, and may include only the folders listed before it.
# tests/architecture holds the includes to the order of this file.

if(WIN32)
  set(other_system posix)
else()
  set(other_system windows)
endif()

function(add_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "USES;PRIVATE")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/(main|(os/|gfx/system_fonts_)${other_system})\\.cpp$")
  add_library(coyote_${name} STATIC ${sources})
  add_library(coyote::${name} ALIAS coyote_${name})
  target_include_directories(coyote_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  compile_as_one(coyote_${name})
  target_link_libraries(coyote_${name} PUBLIC ${layer_USES} PRIVATE ${layer_PRIVATE})
endfunction()

add_layer(base USES fmt::fmt PRIVATE PkgConfig::sleef utf8cpp)
add_layer(os USES coyote::base Threads::Threads)
if(MINGW AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 12.3) # os/windows.cpp says why.
  target_link_options(coyote_os INTERFACE LINKER:--wrap=mbrtowc,--undefined=__wrap_mbrtowc)
endif()
add_layer(tuning USES coyote::os PRIVATE PkgConfig::toml)
add_layer(level USES coyote::tuning PRIVATE PkgConfig::clipper PkgConfig::toml)
add_layer(tiled USES coyote::level
          PRIVATE pugixml::pugixml nlohmann_json::nlohmann_json PkgConfig::clipper PkgConfig::stb PkgConfig::zlib
                  PkgConfig::zstd)
add_layer(input USES coyote::level coyote::tuning)
add_layer(physics USES coyote::level coyote::tuning PRIVATE box2d::box2d)
add_layer(movement USES coyote::physics coyote::input)
add_layer(combat USES coyote::movement PRIVATE PkgConfig::toml)
add_layer(game USES coyote::combat)
add_layer(session USES coyote::game coyote::tiled)
add_layer(camera USES coyote::session)
add_layer(solver USES coyote::session tsl::robin_map)
add_layer(playtest USES coyote::solver PRIVATE PkgConfig::toml)
add_layer(analysis USES coyote::camera)
add_layer(repair USES coyote::solver coyote::analysis)
add_layer(pack USES coyote::analysis coyote::solver PRIVATE PkgConfig::toml PkgConfig::zip nlohmann_json::nlohmann_json)
add_layer(gfx USES coyote::os PkgConfig::sdl
          PRIVATE PkgConfig::cairo PkgConfig::fonts PkgConfig::imgui PkgConfig::unibreak utf8cpp)
add_layer(audio USES coyote::session PkgConfig::sdl PRIVATE PkgConfig::toml PkgConfig::vorbis)
add_layer(scene USES coyote::gfx coyote::audio coyote::camera PRIVATE PkgConfig::toml)
add_layer(ui USES coyote::scene)
add_layer(workbench USES coyote::ui coyote::pack coyote::playtest PkgConfig::imgui)
add_layer(editor USES coyote::workbench coyote::repair PRIVATE PkgConfig::zstd)
add_layer(app USES coyote::editor PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json PkgConfig::zlib)
target_compile_definitions(coyote_app PRIVATE COYOTE_VERSION="${PROJECT_VERSION}")

set(moves_file ${PROJECT_SOURCE_DIR}/assets/moves/moves.toml)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${moves_file})
file(READ ${moves_file} shipped_moves)
configure_file(app/shell/moves_as_built.hpp.in generated/app/shell/moves_as_built.hpp @ONLY)
target_include_directories(coyote_app PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)

# Little time is spent in these, so they are optimised less and build sooner.
foreach(layer analysis repair pack audio workbench editor app)
  target_compile_options(coyote_${layer} PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-O1>)
endforeach()

add_executable(coyote app/main.cpp)
target_link_libraries(coyote PRIVATE coyote::app)
set_target_properties(coyote PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
