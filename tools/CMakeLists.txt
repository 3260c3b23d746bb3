add_executable(step_cost benchmarks/step_cost.cpp)
target_link_libraries(step_cost PRIVATE coyote::session)
