add_executable(step_cost benchmarks/step_cost.cpp)
target_link_libraries(step_cost PRIVATE coyote::session)

add_executable(tuning_reference tuning_reference.cpp)
target_link_libraries(tuning_reference PRIVATE coyote::tuning)

add_executable(tiled_project tiled_project.cpp)
target_link_libraries(tiled_project PRIVATE coyote::level)
target_compile_definitions(tiled_project PRIVATE COYOTE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_executable(make_tilesets tilesets/main.cpp tilesets/painting.cpp)
target_link_libraries(make_tilesets PRIVATE coyote::view)
target_include_directories(make_tilesets PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(make_tilesets PRIVATE COYOTE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
