add_executable(step_cost benchmarks/step_cost.cpp)
target_link_libraries(step_cost PRIVATE coyote::session)

add_executable(tuning_reference tuning_reference.cpp)
target_link_libraries(tuning_reference PRIVATE coyote::tuning)
