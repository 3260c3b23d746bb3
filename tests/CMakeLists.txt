file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
if(WIN32)
  list(FILTER support_sources EXCLUDE REGEX "/process\\.cpp$")
endif()
add_library(test_support STATIC ${support_sources})
compile_as_one(test_support)
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC doctest::doctest coyote::session)
target_compile_definitions(test_support PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS
                           COYOTE_SOURCE_DIR="${PROJECT_SOURCE_DIR}" COYOTE_PROGRAM="$<TARGET_FILE:coyote>")

# One test program for each folder here. A folder named after one in src/ tests that library.
file(GLOB folders CONFIGURE_DEPENDS LIST_DIRECTORIES true RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *)
list(REMOVE_ITEM folders support)
if(WIN32) # The rest start programs as POSIX does.
  set(folders base os tuning level tiled input physics movement combat game session traces)
endif()
foreach(folder IN LISTS folders)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  if(WIN32)
    list(FILTER sources EXCLUDE REGEX "/properties_test\\.cpp$")
  endif()
  if(sources)
    add_executable(test_${folder} ${sources})
    target_link_libraries(test_${folder} PRIVATE test_support nlohmann_json::nlohmann_json
                          $<TARGET_NAME_IF_EXISTS:coyote::${folder}>)
    # The work is in the libraries; optimising the assertions only slows the build.
    target_compile_options(test_${folder} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
    compile_as_one(test_${folder})
    add_test(NAME ${folder} COMMAND test_${folder})
  endif()
endforeach()

# The game looks for its data beside the program.
foreach(data assets levels)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${data} ${CMAKE_CURRENT_BINARY_DIR}/${data} SYMBOLIC)
endforeach()

if(WIN32)
  list(TRANSFORM folders PREPEND test_)
  add_custom_target(windows_tests DEPENDS ${folders})
  return()
endif()

# These run the window's loop.
target_sources(test_shell PRIVATE speed/unseen_window.cpp)
target_link_libraries(test_shell PRIVATE coyote::app)
target_link_libraries(test_speed PRIVATE coyote::app)

# The properties are checked after every step, so this one file is worth optimising.
target_link_libraries(test_game PRIVATE rapidcheck)
set_source_files_properties(game/properties_test.cpp PROPERTIES COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU,Clang>:-O1>)
set_target_properties(test_scene test_ui PROPERTIES UNITY_BUILD OFF) # Their files' helpers share names.

# These wait for searches that take only idle time, of which another test would leave none.
set_tests_properties(editor shell window workbench PROPERTIES RUN_SERIAL ON)
