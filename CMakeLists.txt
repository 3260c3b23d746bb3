cmake_minimum_required(VERSION 3.25)
project(Coyote VERSION 0.1.0 LANGUAGES CXX)

option(COYOTE_WARNINGS_AS_ERRORS "Fail the build on any compiler warning" OFF)
option(COYOTE_FUZZERS "Build the fuzzers, which need Clang" OFF)
set(COYOTE_SANITIZERS "" CACHE STRING "Sanitizers to build with, as given to -fsanitize=")

include(cmake/compiler.cmake)
include(cmake/libraries.cmake)

add_subdirectory(src)
if(WIN32)
  include(cmake/windows.cmake)
else()
  add_subdirectory(tools)
  include(cmake/packaging.cmake)
endif()

enable_testing()
add_subdirectory(tests)
