file(GLOB benchmark_sources CONFIGURE_DEPENDS benchmarks/*.cpp)
set(probes ${PROJECT_SOURCE_DIR}/tests/speed)
add_executable(benchmarks EXCLUDE_FROM_ALL ${benchmark_sources} ${probes}/allocations.cpp ${probes}/unseen_window.cpp)
target_include_directories(benchmarks PRIVATE ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(benchmarks PRIVATE coyote::app box2d::box2d)
target_link_options(benchmarks PRIVATE
                    LINKER:--wrap=SDL_RenderClear,--wrap=SDL_RenderCopy,--wrap=SDL_RenderCopyExF
                    LINKER:--wrap=SDL_RenderGeometry,--wrap=SDL_RenderGeometryRaw)
set_target_properties(benchmarks PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_dependencies(benchmarks coyote)
compile_as_one(benchmarks)

add_executable(tuning_reference tuning_reference.cpp)
target_link_libraries(tuning_reference PRIVATE coyote::tuning)

add_executable(tiled_project tiled_project.cpp)
target_link_libraries(tiled_project PRIVATE coyote::tiled)
target_compile_definitions(tiled_project PRIVATE COYOTE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_executable(make_tilesets tilesets/main.cpp tilesets/painting.cpp)
target_link_libraries(make_tilesets PRIVATE coyote::scene)
target_include_directories(make_tilesets PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(make_tilesets PRIVATE COYOTE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

if(COYOTE_FUZZERS)
  add_subdirectory(fuzz)
endif()
