set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
  # Designated initialisers leave out members on purpose: those keep their declared defaults.
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                      -Wno-missing-field-initializers)
  if(COYOTE_SANITIZERS)
    add_compile_options(-fsanitize=${COYOTE_SANITIZERS} -fno-sanitize-recover=all)
    add_link_options(-fsanitize=${COYOTE_SANITIZERS})
  endif()
endif()

set(CMAKE_COMPILE_WARNING_AS_ERROR ${COYOTE_WARNINGS_AS_ERRORS})

# Parsing these is half the cost of compiling a file. Further headers may be given after the target.
function(precompile_headers target)
  target_precompile_headers(${target} PRIVATE <algorithm> <array> <chrono> <cmath> <filesystem> <functional> <map> <memory>
                            <memory_resource> <optional> <span> <string> <variant> <vector> <fmt/core.h> ${ARGN})
endfunction()
